// Rewrites what a body refers to.
#pragma once

#include "generator/il/module.h"

#include <map>

namespace jitquake::generator {

/// Whatever is not listed stays. Types are replaced at any depth.
struct Retargeting {
    std::map<il::TypeId, il::TypeId> types;
    std::map<il::ClassId, il::ClassId> classes;
    std::map<il::MethodId, il::MethodId> methods;
    std::map<il::FieldId, il::FieldId> fields;

    il::TypeId apply(il::Module& module, il::TypeId type);
    void apply(il::Module& module, il::Body& body);
};

} // namespace jitquake::generator
