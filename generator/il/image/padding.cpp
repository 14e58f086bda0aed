// Builds the padding interface.
#include "generator/il/image/padding.h"

namespace jitquake::il::image {

Module withPadding(Module module) {
    const ClassId id =
        module.define({.name = "<Padding>" + std::to_string(module.definitions.size()),
                       .flags = class_flag::isInterface | class_flag::isAbstract,
                       .properties = {{"Property", 0, {.result = int32Type}}},
                       .events = {{"Event"}}});
    module.define(id, Field{.name = "Field",
                            .type = int32Type,
                            .flags = field_flag::isPublic | field_flag::isStatic});
    module.define(
        id,
        Method{.name = "Method",
               .signature = {.convention = convention::hasThis, .parameters = {int32Type}},
               .flags = method_flag::isPublic | method_flag::isVirtual | method_flag::isAbstract,
               .parameters = {{1, "parameter"}}});
    return module;
}

} // namespace jitquake::il::image
