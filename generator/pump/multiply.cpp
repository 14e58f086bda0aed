#include "generator/pump/multiply.h"

#include "generator/choices.h"
#include "generator/il/verify/verifier.h"

#include <algorithm>
#include <map>
#include <set>

namespace jitquake::generator {
namespace {

using namespace il;
using Renaming = std::map<std::int64_t, std::int64_t>;

bool namesLocal(const Instruction& instruction) {
    return info(instruction.op).operand == OperandKind::Local16;
}

/// The code of a fragment after `nestRange`.
struct Copies {
    Body& body;
    CodeRange whole;
    CodeRange core;
    std::size_t count;

    [[nodiscard]] std::size_t prefixSize() const { return core.begin - whole.begin; }
    [[nodiscard]] std::size_t suffixSize() const { return whole.end - core.end; }
    [[nodiscard]] std::size_t end() const {
        return whole.end + (count - 1) * (prefixSize() + suffixSize());
    }
    [[nodiscard]] std::span<Instruction> prefix(std::size_t copy) const {
        return std::span(body.code).subspan(whole.begin + copy * prefixSize(), prefixSize());
    }
    [[nodiscard]] std::array<std::span<Instruction>, 2> parts(std::size_t copy) const {
        return {prefix(copy),
                std::span(body.code).subspan(end() - (copy + 1) * suffixSize(), suffixSize())};
    }
    template <class Visit> void forEachIn(std::size_t copy, Visit visit) const {
        for (const std::span<Instruction> part : parts(copy)) {
            std::ranges::for_each(part, visit);
        }
    }
    void rename(std::size_t copy, const Renaming& renaming) const {
        forEachIn(copy, [&](Instruction& each) {
            if (namesLocal(each) && renaming.contains(each.operand)) {
                each.operand = renaming.at(each.operand);
            }
        });
    }
    [[nodiscard]] TypeId typeOf(std::int64_t local) const {
        return body.locals[static_cast<std::size_t>(local)];
    }
};

struct Roles {
    std::vector<std::int64_t> temporaries; ///< Written before they are read.
    Renaming sources;                      ///< For an input, the result that takes its place.
};

Roles rolesOfLocals(const Copies& copies) {
    Roles roles;
    std::set<std::int64_t> seen;
    std::set<std::int64_t> changed;
    copies.forEachIn(0, [&](const Instruction& each) {
        if (namesLocal(each) && seen.insert(each.operand).second && each.op == Op::Stloc) {
            roles.temporaries.push_back(each.operand);
        }
        if (namesLocal(each) && each.op != Op::Ldloc) {
            changed.insert(each.operand);
        }
    });
    std::set<std::int64_t> readLater;
    for (const Instruction& each : std::span(copies.body.code).subspan(copies.end())) {
        if (each.op == Op::Ldloc) {
            readLater.insert(each.operand);
        }
    }
    std::vector<std::int64_t> results = roles.temporaries;
    std::erase_if(results, [&](std::int64_t local) { return !readLater.contains(local); });
    for (const std::int64_t input : seen) {
        const auto result = std::ranges::find(results, copies.typeOf(input),
                                              [&](auto local) { return copies.typeOf(local); });
        if (!changed.contains(input) && !readLater.contains(input) && result != results.end()) {
            roles.sources[input] = *result;
            results.erase(result);
        }
    }
    return roles;
}

void freshenLocals(const Copies& copies) {
    const Roles roles = rolesOfLocals(copies);
    const bool isNest = copies.suffixSize() > 0;
    // Later code reads the copy that ends last.
    const std::size_t keeper = isNest ? 0 : copies.count - 1;
    Renaming previous;
    for (std::size_t copy = 0; copy < copies.count; ++copy) {
        Renaming renaming;
        for (const std::int64_t local : roles.temporaries) {
            renaming[local] = copy == keeper ? local : std::ssize(copies.body.locals);
            if (copy != keeper) {
                copies.body.locals.push_back(copies.typeOf(local));
            }
        }
        for (const auto& [input, result] : roles.sources) {
            renaming[input] = copy == 0 ? input : previous[result];
        }
        copies.rename(copy, renaming);
        previous = std::move(renaming);
    }
}

void rotateLocals(const Copies& copies) {
    std::map<TypeId, std::vector<std::int64_t>> rings;
    copies.forEachIn(0, [&](const Instruction& each) {
        if (namesLocal(each) &&
            !std::ranges::contains(rings[copies.typeOf(each.operand)], each.operand)) {
            rings[copies.typeOf(each.operand)].push_back(each.operand);
        }
    });
    for (std::size_t copy = 1; copy < copies.count; ++copy) {
        Renaming renaming;
        for (const auto& [type, ring] : rings) {
            for (std::size_t place = 0; place < ring.size(); ++place) {
                renaming[ring[place]] = ring[(place + copy) % ring.size()];
            }
        }
        copies.rename(copy, renaming);
    }
}

/// Masks, counts and sizes must stay as they are.
bool takesAnyConstant(Op op) {
    constexpr std::array operators{Op::Add, Op::Sub, Op::Mul, Op::Xor,   Op::Or,
                                   Op::Ceq, Op::Cgt, Op::Clt, Op::CgtUn, Op::CltUn};
    return info(op).flow == Flow::Branch || std::ranges::contains(operators, op);
}

void stepConstants(const Copies& copies) {
    for (std::size_t copy = 1; copy < copies.count; ++copy) {
        for (const std::span<Instruction> part : copies.parts(copy)) {
            for (std::size_t index = 0; index + 1 < part.size(); ++index) {
                Instruction& each = part[index];
                if ((each.op == Op::LdcI4 || each.op == Op::LdcI8) &&
                    takesAnyConstant(part[index + 1].op)) {
                    const std::uint64_t stepped = each.as<std::uint64_t>() + copy;
                    each.operand = each.op == Op::LdcI4 ? static_cast<std::int32_t>(stepped)
                                                        : static_cast<std::int64_t>(stepped);
                }
            }
        }
    }
}

/// The place in the first copy of each label that is placed before its core.
std::map<Label, std::size_t> placesOfLabels(std::span<const Instruction> prefix) {
    std::map<Label, std::size_t> places;
    for (std::size_t index = 0; index < prefix.size(); ++index) {
        if (prefix[index].op == Op::Label) {
            places[prefix[index].as<Label>()] = index;
        }
    }
    return places;
}

void widenSwitches(const Copies& copies) {
    const auto places = placesOfLabels(copies.prefix(0));
    for (const Instruction& each : std::span(copies.body.code).first(copies.whole.begin)) {
        if (each.op != Op::Switch) {
            continue;
        }
        std::vector<Label>& targets = copies.body.switches[each.as<std::size_t>()];
        for (const Label target : std::vector(targets)) {
            for (std::size_t copy = 1; copy < copies.count && places.contains(target); ++copy) {
                targets.push_back(copies.prefix(copy)[places.at(target)].as<Label>());
            }
        }
    }
}

/// `stacks` are those from before the copying.
void shiftJumps(const Copies& copies, std::uint64_t seed, const std::vector<StackTypes>& stacks) {
    const std::vector first(copies.prefix(0).begin(), copies.prefix(0).end());
    const auto places = placesOfLabels(first);
    const auto isInRegion = [&](std::size_t place) {
        return std::ranges::any_of(copies.body.regions, [&](const ExceptionRegion& region) {
            return places.contains(region.tryStart) && places.contains(region.handlerEnd) &&
                   places.at(region.tryStart) < place && place < places.at(region.handlerEnd);
        });
    };
    // Chosen by the label and the opcode, which stay while code around them is removed.
    const auto shift = [&](std::size_t jump, std::size_t arm, Label target) {
        const auto place = places.find(target);
        if (place == places.end() || isInRegion(place->second) ||
            (isInRegion(jump) && first[jump].op != Op::Leave) ||
            !stacks[copies.whole.begin + place->second].value_or(std::vector<TypeId>()).empty()) {
            return;
        }
        Choices choices(seed + (std::uint64_t{indexOf(target)} << 24) + (arm << 8) +
                        static_cast<std::uint64_t>(first[jump].op));
        const int distance = choices.among({0, 0, 0, 1, 1, 1, 2, 3, -1, -1, -2});
        for (std::size_t copy = 0; copy < copies.count; ++copy) {
            const std::size_t other =
                (copy + 2 * copies.count + static_cast<std::size_t>(distance)) % copies.count;
            const auto label = copies.prefix(other)[place->second].as<Label>();
            Instruction& instruction = copies.prefix(copy)[jump];
            if (instruction.op == Op::Switch) {
                copies.body.switches[instruction.as<std::size_t>()][arm] = label;
            } else {
                instruction.operand = indexOf(label);
            }
        }
    };
    for (std::size_t jump = 0; jump < first.size(); ++jump) {
        std::size_t arm = 0;
        forEachTarget(copies.body, first[jump], [&](Label target) { shift(jump, arm++, target); });
    }
}

} // namespace

void multiply(Module& module, MethodId method, Fragment fragment, Style style, std::size_t copies) {
    const std::vector<StackTypes> stacks =
        style.jumpSeed != 0 ? inferStacks(module, method) : std::vector<StackTypes>();
    const Copies made{*module.methods[method].body, fragment.whole,
                      fragment.core.value_or(CodeRange{fragment.whole.end, fragment.whole.end}),
                      copies};
    nestRange(made.body, made.whole, made.core, copies - 1);
    widenSwitches(made);
    if (style.locals == Locals::Fresh) {
        freshenLocals(made);
    } else if (style.locals == Locals::Rotated) {
        rotateLocals(made);
    }
    if (style.stepsConstants) {
        stepConstants(made);
    }
    if (!stacks.empty()) {
        shiftJumps(made, style.jumpSeed, stacks);
    }
}

} // namespace jitquake::generator
