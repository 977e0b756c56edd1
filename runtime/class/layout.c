#include "class/layout.h"

#include "class/extras.h"
#include "class/ivar.h"
#include "class/realize.h"
#include "support/report.h"

static void each_marked(const struct class_ro_t *ro, const uint8_t *layout,
                        objc_ivar_memory_management_t ownership, rt_layout_visitor *visit, void *context) {
    size_t offset = rt_round_up(ro->instanceStart, sizeof(id));
    for (; layout && *layout; layout++) {
        offset += (*layout >> 4) * sizeof(id);
        for (int marked = *layout & 0xf; marked--; offset += sizeof(id)) visit(offset, ownership, context);
    }
}

// A class made at run time has neither flag, so its layouts say nothing of how its ivars are stored.
void rt_layout_each_reference(Class owner, rt_layout_visitor *visit, void *context) {
    const struct class_ro_t *ro = rt_class_ro(owner);
    if (ro->flags & RO_IS_ARC) each_marked(ro, ro->ivarLayout, objc_ivar_memoryStrong, visit, context);
    if (ro->flags & (RO_IS_ARC | RO_HAS_WEAK_WITHOUT_ARC))
        each_marked(ro, ro->weakIvarLayout, objc_ivar_memoryWeak, visit, context);
}

struct search {
    size_t offset;
    objc_ivar_memory_management_t ownership;
};

static void match_offset(size_t offset, objc_ivar_memory_management_t ownership, void *context) {
    struct search *search = context;
    if (offset == search->offset) search->ownership = ownership;
}

objc_ivar_memory_management_t rt_layout_ownership(Class owner, ptrdiff_t offset) {
    bool arc = rt_class_ro(owner)->flags & RO_IS_ARC;
    struct search search = {offset, arc ? objc_ivar_memoryUnretained : objc_ivar_memoryUnknown};
    rt_layout_each_reference(owner, match_offset, &search);
    return search.ownership;
}

objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar) {
    Class owner = cls && ivar ? rt_ivar_owner(rt_realized(cls), ivar) : Nil;
    return owner ? rt_layout_ownership(owner, *ivar->offset) : objc_ivar_memoryUnknown;
}

const uint8_t *class_getIvarLayout(Class cls) { return cls ? rt_class_ro(cls)->ivarLayout : NULL; }

const uint8_t *class_getWeakIvarLayout(Class cls) { return cls ? rt_class_ro(cls)->weakIvarLayout : NULL; }

static void set_layout(Class cls, const uint8_t *layout, bool weak) {
    if (!cls) return;
    rt_lock_and_realize(cls);
    struct class_ro_t *ro = rt_class_ro(cls);
    if (rt_class_flags(cls) & RW_CONSTRUCTING)
        *(weak ? &ro->weakIvarLayout : &ro->ivarLayout) =
            layout ? (uint8_t *)rt_extras_copy_string(cls, (const char *)layout) : NULL;
    else
        rt_log("Can't set %sivar layout for already-registered class '%s'", weak ? "weak " : "", ro->name);
    rt_unlock(&rt_class_lock);
}

void class_setIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, false); }

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) { set_layout(cls, layout, true); }
