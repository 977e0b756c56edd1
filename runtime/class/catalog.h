// The catalog: which images there are, and which class has which name.
//
// Compiled classes are entered by name only when someone first asks, so that start-up does no work for
// each class. They never leave, so finding one takes no lock. Classes made at run time can be disposed
// of, so they have a table of their own, read under the lock.
#pragma once

#include "abi/image.h"
#include "support/locks.h"
#include "support/names.h"

// Of struct rt_image, each after the images that it needs.
extern RT_HIDDEN struct rt_vector rt_images RT_GUARDED_BY(rt_class_lock);

void rt_catalog_add_image(struct rt_image *image) RT_REQUIRES(rt_class_lock);
struct rt_image *rt_catalog_image_at(const void *address) RT_REQUIRES(rt_class_lock);

// Enters the classes of every image by name, and warns of duplicates.
void rt_catalog_name_all(void) RT_REQUIRES(rt_class_lock);
void rt_catalog_report_duplicate(const char *name, const struct rt_image *first,
                                 const struct rt_image *second);

// Classes made at run time. If the name is taken, adding warns and leaves the first in place.
void rt_catalog_add(Class cls) RT_REQUIRES(rt_class_lock);
void rt_catalog_remove(Class cls) RT_REQUIRES(rt_class_lock);

// The class with this name, which may not be realized, or Nil.
Class rt_catalog_find(struct rt_name name) RT_REQUIRES(rt_class_lock);

// The same with no lock, but it only knows compiled classes, and only after rt_catalog_name_all.
extern RT_HIDDEN struct rt_names rt_compiled_classes;
RT_INLINE Class rt_catalog_find_compiled(struct rt_name name) {
    return rt_names_get(&rt_compiled_classes, name);
}

// Adds to `classes` those that `image` defines or, if it is NULL, those registered at run time.
void rt_catalog_list(const struct rt_image *image, struct rt_vector *classes) RT_REQUIRES(rt_class_lock);

size_t rt_catalog_compiled_count(void) RT_REQUIRES(rt_class_lock);

// For a class that is not realized: fatal unless it comes from a registered image.
void rt_catalog_require_compiled(Class cls) RT_REQUIRES(rt_class_lock);

// Searches every compiled class.
Class rt_catalog_class_of_meta(Class meta) RT_REQUIRES(rt_class_lock);

// Fatal if `address` is in an executable or shared object that the runtime was never told of.
// `what` says what lies there. Takes the dynamic linker's lock, so hold none.
void rt_catalog_require_start_object(const void *address, const char *what) RT_EXCLUDES(rt_class_lock);
