#include "structure/description.h"

#include "inspection/document.h"
#include "structure/declaration.h"
#include "structure/raw.h"

static json_t *describe_image(const struct image *image) { return document_text(image ? image->path : NULL); }

static json_t *describe_ivar(const struct ivar *ivar) {
    return json_pack("{s:o, s:o, s:o, s:I, s:I}", "name", document_text(ivar->name), "declaration",
                     document_text(declaration_of_ivar(ivar)), "encoding", document_text(ivar->type),
                     "offset", (json_int_t)ivar->offset, "size", (json_int_t)ivar->size);
}

// What a property and a method have in common.
static json_t *describe_member(const struct class *owner, const char *name, const char *declaration,
                               const char *encoding, struct source source) {
    return json_pack("{s:o, s:b, s:o, s:o, s:s, s:o}", "name", document_text(name), "class", owner->is_meta,
                     "declaration", document_text(declaration), "encoding", document_text(encoding), "source",
                     source.is_base    ? "class"
                     : source.category ? "category"
                                       : "run time",
                     "category", document_text(source.category ? source.category->name : NULL));
}

static void add_properties(json_t *list, const struct class *owner) {
    MODEL_EACH(property, property, owner->properties) {
        json_array_append_new(list,
                              describe_member(owner, property->name, declaration_of_property(owner, property),
                                              property->attributes, property->source));
    }
}

static json_t *describe_imp(const struct method *method) {
    return json_pack("{s:o, s:s, s:o, s:o}", "address", document_address(method->imp), "kind",
                     *method->special ? method->special : "function", "function",
                     document_text(declaration_function(method)), "image", describe_image(method->image));
}

static void add_methods(json_t *list, const struct class *owner) {
    MODEL_EACH(method, method, owner->methods) {
        json_t *entry = describe_member(owner, method->selector, declaration_of_method(owner, method),
                                        method->types, method->source);
        json_object_set_new(entry, "hidden", json_boolean(method->hidden_by));
        json_object_set_new(entry, "imp", describe_imp(method));
        json_array_append_new(list, entry);
    }
}

static json_t *add_list(json_t *object, const char *name) {
    json_t *list = json_array();
    json_object_set_new(object, name, list);
    return list;
}

static void add_members(json_t *object, const struct class *class) {
    json_t *list = add_list(object, "categories");
    MODEL_EACH(category, category, class->categories) {
        json_array_append_new(list, json_pack("{s:o, s:o}", "name", document_text(category->name), "image",
                                              describe_image(category->image)));
    }
    list = add_list(object, "protocols");
    MODEL_EACH(protocol, protocol, class->protocols)
    json_array_append_new(list, document_text(protocol->name));
    list = add_list(object, "ivars");
    MODEL_EACH(ivar, ivar, class->ivars) json_array_append_new(list, describe_ivar(ivar));
    list = add_list(object, "properties");
    add_properties(list, class->isa);
    add_properties(list, class);
    list = add_list(object, "methods");
    add_methods(list, class->isa);
    add_methods(list, class);
}

json_t *description_of_class(const struct class *class) {
    json_t *object =
        json_pack("{s:o, s:o, s:b, s:o, s:o}", "name", document_text(class->name), "superclass",
                  document_text(class->superclass ? class->superclass->name : NULL), "own", class->is_own,
                  "image", describe_image(class->image), "instance_size",
                  class->has_members ? json_integer((json_int_t) class->instance_size) : json_null());
    add_members(object, class);
    if (!STAILQ_EMPTY(&class->structures))
        json_object_set_new(
            object, "raw",
            json_pack("{s:o, s:o}", "class", raw_describe(class), "metaclass", raw_describe(class->isa)));
    return object;
}
