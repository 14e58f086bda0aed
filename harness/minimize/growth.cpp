#include "harness/minimize/growth.h"

#include "generator/edit/call_sites.h"
#include "generator/edit/code_shape.h"
#include "generator/edit/retarget.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {
namespace {

using namespace il;
using namespace generator;

constexpr std::size_t mostOfEachKind = 3;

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
    Retargeting toCopy = copyLink(module, link.callee);
    Body body = *module.methods[link.caller].body;
    toCopy.apply(module, body);
    module.methods[link.callee].body = std::move(body);
}

void proposeLongerRings(const Module& module, std::vector<Growth>& growths) {
    const std::vector<LikeLinks> links = likeLinks(module);
    const std::size_t step = std::max<std::size_t>(1, links.size() / (2 * mostOfEachKind));
    for (std::size_t index = step / 2; index < links.size(); index += step) {
        growths.push_back({[link = links[index]](Module& grown, std::size_t units) {
                               for (; units > 0; --units) {
                                   insertLink(grown, link);
                               }
                           },
                           1 + links.size() / 16});
    }
}

std::vector<CodeRange> repeatableRanges(const CodeShape& shape) {
    std::vector<CodeRange> ranges;
    const std::vector<CodeRange> statements = shape.statements();
    const std::size_t middle = statements.size() / 2;
    for (const std::size_t count :
         {std::size_t{1}, std::size_t{2}, std::size_t{3}, std::size_t{4}, middle}) {
        for (const std::size_t shift : {0U, 1U}) {
            const std::size_t first = middle - std::min(middle, count / 2 + shift);
            if (count > 0 && first + count < statements.size()) {
                // Up to the next statement, which takes in the labels that end these.
                ranges.push_back({statements[first].begin, statements[first + count].begin});
            }
        }
    }
    for (std::size_t index = shape.size() / 2, found = 0; index < shape.size() && found < 2;
         ++index) {
        if (const auto range = shape.neutralFrom(index)) {
            ranges.push_back(*range);
            ++found;
        }
    }
    // The shortest first, since they allow the finest steps.
    std::ranges::sort(ranges, {},
                      [](CodeRange range) { return std::pair(range.size(), range.begin); });
    ranges.erase(std::unique(ranges.begin(), ranges.end()), ranges.end());
    return ranges;
}

/// The locals that `range` uses up, and those that it makes for later code.
struct Handover {
    std::vector<std::int64_t> inputs;
    std::vector<std::int64_t> outputs;
};

Handover handoverOf(const Body& body, CodeRange range) {
    const auto localsIn = [&](Op op, std::size_t begin, std::size_t end) {
        std::set<std::int64_t> locals;
        for (const Instruction& each : std::span(body.code).subspan(begin, end - begin)) {
            if (each.op == op) {
                locals.insert(each.operand);
            }
        }
        return locals;
    };
    const auto written = localsIn(Op::Stloc, range.begin, range.end);
    const auto readLater = localsIn(Op::Ldloc, range.end, body.code.size());
    Handover handover;
    std::ranges::copy_if(
        localsIn(Op::Ldloc, range.begin, range.end), std::back_inserter(handover.inputs),
        [&](auto local) { return !written.contains(local) && !readLater.contains(local); });
    std::ranges::set_intersection(written, readLater, std::back_inserter(handover.outputs));
    return handover;
}

/// Where each step has locals of its own, plain copies would all compute the same. So each copy
/// reads what the one before it made.
void repeatChained(Body& body, CodeRange range, std::size_t extra) {
    const Handover handover = handoverOf(body, range);
    generator::repeatRange(body, range, extra);
    if (handover.inputs.size() != handover.outputs.size()) {
        return;
    }
    std::vector<std::int64_t> made = handover.inputs;
    for (std::size_t copy = 0; copy <= extra; ++copy) {
        std::map<std::int64_t, std::int64_t> renamed;
        for (std::size_t index = 0; index < made.size(); ++index) {
            const std::int64_t output = handover.outputs[index];
            renamed[handover.inputs[index]] = made[index];
            made[index] = renamed[output] = copy == extra ? output : std::ssize(body.locals);
            if (copy < extra) {
                body.locals.push_back(TypeId(body.locals[static_cast<std::size_t>(output)]));
            }
        }
        for (Instruction& each :
             std::span(body.code).subspan(range.begin + copy * range.size(), range.size())) {
            if (info(each.op).operand == OperandKind::Local16 && renamed.contains(each.operand)) {
                each.operand = renamed[each.operand];
            }
        }
    }
}

void proposeRepeats(Module& module, std::vector<Growth>& growths) {
    std::vector<std::pair<std::size_t, MethodId>> largest;
    forEachBody(module,
                [&](MethodId id, const Body& body) { largest.emplace_back(body.code.size(), id); });
    std::ranges::sort(largest, std::greater());
    largest.resize(std::min(largest.size(), mostOfEachKind));
    for (const auto& [size, method] : largest) {
        for (const CodeRange range : repeatableRanges(CodeShape(module, method))) {
            growths.push_back({[id = method, range](Module& grown, std::size_t units) {
                                   repeatChained(*grown.methods[id].body, range, units);
                               },
                               std::max<std::size_t>(1, size / 4 / range.size())});
        }
    }
}

void enlargeStructs(Module& module, std::size_t units) {
    const auto factor = static_cast<std::uint32_t>(units + 1);
    for (const ClassId id : module.definitions) {
        if (auto& layout = module.classes[id].layout) {
            layout->size *= factor;
        }
        for (const FieldId field : module.classes[id].fields) {
            if (auto& offset = module.fields[field].offset; offset > 64U) {
                *offset *= factor;
            }
        }
    }
}

} // namespace

std::vector<Growth> proposeGrowths(Module& module) {
    std::vector<Growth> growths{{enlargeStructs}};
    proposeLongerRings(module, growths);
    proposeRepeats(module, growths);
    return growths;
}

} // namespace jitquake::harness
