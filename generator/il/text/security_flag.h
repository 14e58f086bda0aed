// When assemblers and compilers set the flag "has security", which has no keyword.
#pragma once

#include "generator/il/module.h"

#include <algorithm>

namespace jitquake::il::text {

/// `declaration` is a class or a method.
template <class Declaration>
bool impliesSecurityFlag(const Module& module, const Declaration& declaration) {
    const auto suppressesChecks = [&](const CustomAttribute& attribute) {
        const auto owner = module.methods[module.methodRefs[attribute.constructor].method].owner;
        return owner && module.classes[*owner].name == "SuppressUnmanagedCodeSecurityAttribute";
    };
    return !declaration.security.empty() ||
           std::ranges::any_of(declaration.attributes, suppressesChecks);
}

} // namespace jitquake::il::text
