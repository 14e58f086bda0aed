// Hierarchies of classes, and `object`, for the families that need them.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

struct Hierarchy {
    struct Member {
        il::ClassId id{};
        il::TypeId type{};
        std::size_t parent = 0; ///< Its place in `members`.
        Callee constructor;     ///< Takes an `int32`, as `ValueType::make` does.
    };

    std::vector<Member> members; ///< The base comes first, and each class after its parent.
    il::ClassId interface{};     ///< The base implements it.
    il::TypeId interfaceType{};
};

struct Hierarchies {
    std::deque<Hierarchy> all;
};

/// Offers its base, and perhaps its interface or a derived class.
void defineHierarchy(ProgramBuilder& program);

/// Makes `object` known, with the references that are offered so far as its subtypes.
il::TypeId defineObjectType(ProgramBuilder& program);

/// `typeof`, and `==` or `!=` on two of its results.
void pushType(MethodBuilder& method, il::TypeId type);
void typeFromHandle(MethodBuilder& method);
void compareTypes(MethodBuilder& method);

/// The code of a `ValueType::make` or `digest` helper for a type that can be null.
void makeUnlessNegative(MethodBuilder& maker, const MethodBuilder::Code& make);
void digestUnlessNull(MethodBuilder& reader, const MethodBuilder::Code& digest);

} // namespace jitquake::generator
