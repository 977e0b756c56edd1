#include "image/announce.h"

#include "class/catalog.h"

static struct rt_vector functions RT_GUARDED_BY(rt_class_lock);

void rt_announce_image(struct rt_image *image) {
    RT_CLEANUP(rt_vector_clear) struct rt_vector present = {0};
    rt_lock(&rt_class_lock);
    image->announced = true;
    rt_vector_add_all(&present, &functions);
    rt_unlock(&rt_class_lock);
    for (uint32_t i = 0; i < present.count; i++)
        ((objc_func_loadImage)present.items[i])((const void *)image->start);
}

void objc_addLoadImageFunc(objc_func_loadImage function) {
    if (!function) return;
    RT_CLEANUP(rt_vector_clear) struct rt_vector headers = {0};
    rt_lock(&rt_class_lock);
    rt_vector_add(&functions, (void *)function);
    for (uint32_t i = 0; i < rt_images.count; i++) {
        const struct rt_image *image = rt_images.items[i];
        if (image->announced) rt_vector_add(&headers, image->start);
    }
    rt_unlock(&rt_class_lock);
    for (uint32_t i = 0; i < headers.count; i++) function(headers.items[i]);
}
