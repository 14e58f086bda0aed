// Pumps call edges: a chain or ring of like methods gets more links.
#include "generator/edit/call_sites.h"
#include "generator/edit/retarget.h"
#include "generator/pump/pump.h"

#include <fmt/format.h>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::size_t mostPumps = 6;
/// The inliner stops some twenty links down, so each must count for much.
constexpr std::size_t unitOfLink = 128;

/// Copies a method, with its class if that is what carries the type arguments.
Retargeting copyLink(Module& module, MethodId link) {
    Retargeting toCopy;
    const ClassId owner = *module.methods[link].owner;
    if (module.classes[owner].genericParameters.empty() &&
        !module.methods[link].signature.hasThis()) {
        Method copy = module.methods[link];
        copy.name = fmt::format("Link{}", module.classes[owner].methods.size());
        toCopy.methods[link] = module.define(owner, std::move(copy));
        // Straight after the original, so that the chain reads in order.
        std::vector<MethodId>& methods = module.classes[owner].methods;
        std::rotate(std::ranges::find(methods, link) + 1, methods.end() - 1, methods.end());
        return toCopy;
    }
    const Class original = module.classes[owner];
    Class copy = original;
    copy.name =
        fmt::format("Link{}{}", module.definitions.size(),
                    original.name.substr(std::min(original.name.find('`'), original.name.size())));
    copy.fields.clear();
    copy.methods.clear();
    const ClassId copyId = toCopy.classes[owner] = module.define(std::move(copy));
    for (const FieldId field : original.fields) {
        toCopy.fields[field] = module.define(copyId, Field(module.fields[field]));
    }
    for (const MethodId method : original.methods) {
        toCopy.methods[method] = module.define(copyId, Method(module.methods[method]));
    }
    return toCopy;
}

/// Turns `caller -> callee -> rest` into `caller -> callee -> copy -> rest`.
void insertLink(Module& module, LikeLinks link) {
    if (!module.methods[link.caller].body || !module.methods[link.callee].body) {
        return;
    }
    Retargeting toCopy = copyLink(module, link.callee);
    Body body = *module.methods[link.caller].body;
    toCopy.apply(module, body);
    module.methods[link.callee].body = std::move(body);
}

} // namespace

std::vector<Pump> callPumps(const Module& module) {
    std::vector<Pump> pumps;
    const std::vector<LikeLinks> links = likeLinks(module);
    const std::size_t step = std::max<std::size_t>(1, links.size() / mostPumps);
    for (std::size_t index = step / 2; index < links.size(); index += step) {
        const auto lengthen = [link = links[index]](Module& pumped, std::size_t n) {
            for (; n > 1; --n) {
                insertLink(pumped, link);
            }
        };
        pumps.push_back(
            {"chain calls", links[index].caller, lengthen, unitOfLink, 2 + links.size() / 16});
    }
    return pumps;
}

} // namespace jitquake::generator
