// Collects violations, and words the place of each.
#include "generator/il/verify/report.h"

#include <fmt/core.h>

#include <array>

namespace jitquake::il::verification {
namespace {

struct RuleInfo {
    std::string_view name;
    bool isUndefinedBehaviour;
};

constexpr std::array rules{
#define RULE(identifier, name, isUndefinedBehaviour) RuleInfo{name, isUndefinedBehaviour},
#include "generator/il/verify/rules.def"
#undef RULE
};

std::string describe(const Module& module, const Place& place) {
    std::string text = place.owner ? module.classes[*place.owner].name : "module";
    if (place.method) {
        const Method& method = module.methods[*place.method];
        text += "::" + method.name;
        if (place.position) {
            const Op op = method.body->code[*place.position].op;
            text += fmt::format(", instruction {} ({})", *place.position,
                                op == Op::Label ? "label" : info(op).mnemonic);
        }
    }
    return text;
}

} // namespace

void Report::add(Rule rule, std::string_view finding) {
    const RuleInfo& broken = rules[indexOf(rule)];
    violations.push_back({.method = place.method,
                          .rule = std::string(broken.name),
                          .detail = fmt::format("{}: {}", describe(module_, place), finding),
                          .isUndefinedBehaviour = broken.isUndefinedBehaviour});
}

void Report::addAt(std::size_t position, Rule rule, std::string_view finding) {
    const auto previous = std::exchange(place.position, position);
    add(rule, finding);
    place.position = previous;
}

} // namespace jitquake::il::verification
