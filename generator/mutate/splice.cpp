// Mutators that copy a passage into a method: its own, or one of another program.
#include "generator/mutate/call_graph.h"
#include "generator/mutate/hazards.h"
#include "generator/mutate/importer.h"
#include "generator/mutate/site.h"
#include "generator/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace jitquake::generator {

using namespace il;

namespace {

/// A passage with variables of its own. Those that it shares with its surroundings are listed.
struct Cutting {
    Body body;
    std::vector<Slot> shared;
};

class Cutter {
  public:
    explicit Cutter(Site& source) : source_(source) {}

    /// Nothing if it depends on an address that it does not make itself.
    std::optional<Cutting> cut(CodeRange passage) {
        return append(passage) ? std::optional(std::move(cutting_)) : std::nullopt;
    }

  private:
    bool append(CodeRange passage) {
        Code code = copyRange(cutting_.body, source_.body(), passage);
        for (Instruction& instruction : code) {
            if (const auto slot = Slot::of(instruction)) {
                if (!own_.contains(*slot) && !adopt(*slot, passage)) {
                    return false;
                }
                instruction = own_[*slot].like(instruction);
            }
        }
        cutting_.body.code = std::move(cutting_.body.code) + code;
        return !source_.has(passage, Op::Ret) && cutting_.body.code.size() < 2 * longestCopy;
    }

    bool adopt(Slot slot, CodeRange passage) {
        const Anatomy::Use& use = source_.anatomy.slots.at(slot);
        own_[slot] = Slot::addLocal(cutting_.body, use.type);
        if (!slot.isArgument && use.extent.begin >= passage.begin &&
            use.extent.end <= passage.end) {
            return true;
        }
        if (isRawAddress(source_.module, use.type) ||
            source_.module.types[use.type].kind == TypeKind::ByRef) {
            return false;
        }
        // The host is unlikely to have an object of this type, so the code that makes it comes too.
        const CodeRange first =
            source_.anatomy.passageAround({use.extent.begin, use.extent.begin + 1});
        if (!slot.isArgument && !isNumber(use.type) && first.end <= passage.begin &&
            storesSlot(source_.body().code[use.extent.begin].op)) {
            return append(first);
        }
        cutting_.shared.push_back(own_[slot]);
        return true;
    }

    Site& source_;
    Cutting cutting_;
    std::map<Slot, Slot> own_;
};

std::optional<std::size_t> drawPlace(Site& site) {
    const auto passage = site.anatomy.drawPassage(site.choices, site.anatomy.shape.size());
    return passage ? std::optional(site.choices.among({passage->begin, passage->end}))
                   : std::nullopt;
}

/// A value that the JIT cannot know to be null.
Code unknownValue(Site& site, TypeId type) {
    if (isNumber(type) && type == onStack(type) && type != nativeIntType) {
        return site.value(type, 0);
    }
    if (const auto vector = site.vector(type, false)) {
        return *vector;
    }
    Code zero = zeroOf(site.module, site.body(), type);
    if (zero.front().op != Op::Ldnull) {
        return zero;
    }
    const ClassId owner = *site.module.methods[site.method].owner;
    const FieldId field = site.module.define(
        owner, Field{.name = fmt::format("unset{:x}", site.choices.below(1 << 20)),
                     .type = type,
                     .flags = field_flag::isPublic | field_flag::isStatic});
    return {{Op::Ldsfld, site.module.fieldRefs.intern({field, ownType(site.module, owner)})}};
}

/// The cutting's code, on the host's variables.
Code settled(Site& site, const Cutting& cutting) {
    std::vector<Slot> slots;
    Code before;
    for (const TypeId type : cutting.body.locals) {
        const bool isShared = std::ranges::contains(cutting.shared, Slot{false, std::ssize(slots)});
        const auto existing = isShared ? site.drawSlot(type, true) : std::nullopt;
        slots.push_back(existing ? *existing : Slot::addLocal(site.body(), type));
        if (isShared && !existing) {
            before = before + unknownValue(site, type) + Code{slots.back().store()};
        }
    }
    Code code = copyRange(site.body(), cutting.body, {0, cutting.body.code.size()});
    for (Instruction& instruction : code) {
        if (const auto slot = Slot::of(instruction)) {
            instruction = slots[static_cast<std::size_t>(slot->index)].like(instruction);
        }
    }
    site.body().zeroLocals = true; // The passage may count on it.
    return before + code;
}

/// Code from the donor, ready to be put into the site's method.
struct Graft {
    Code code;
    TypeId result = voidType;
};

std::optional<Graft> takeGraft(Site& site,
                               const std::function<std::optional<CodeRange>(Site&)>& draw) {
    if (site.supplies.donor == nullptr) {
        return std::nullopt;
    }
    Module donor = *site.supplies.donor;
    const auto from = drawMethodUnderTest(donor, site.choices);
    if (!from || donor.methods[*from].signature.genericArity != 0 ||
        !donor.classes[*donor.methods[*from].owner].genericParameters.empty()) {
        return std::nullopt;
    }
    Site source(donor, *from, site.choices);
    const auto range = draw(source);
    auto cutting = range ? Cutter(source).cut(*range) : std::nullopt;
    // Out of its guard, a recursive call would not end.
    if (!cutting || methodsBehind(donor, cutting->body.code).contains(*from)) {
        return std::nullopt;
    }
    Importer importer(site.module, donor, fmt::format("D{:x}", site.choices.below(1 << 16)));
    cutting->body = importer.import(std::move(cutting->body));
    const TypeId result = importer.import(source.top(range->end));
    importer.finish();
    return Graft{settled(site, *cutting), result};
}

} // namespace

bool copyPassage(Site& site) {
    const auto passage = site.anatomy.drawPassage(site.choices, longestCopy);
    const auto place = site.choices.oneIn(3) && passage ? passage->end : drawPlace(site);
    if (!passage || !place ||
        methodsBehind(site.module, site.code(*passage)).contains(site.method)) {
        return false;
    }
    site.insert(*place, copyRange(site.body(), site.body(), *passage));
    return true;
}

bool splicePassage(Site& site) {
    const auto place = drawPlace(site);
    const auto graft = takeGraft(
        site, [](Site& source) { return source.anatomy.drawPassage(source.choices, longestCopy); });
    if (place && graft) {
        site.insert(*place, graft->code);
    }
    return place && graft;
}

bool spliceExpression(Site& site) {
    const auto graft = takeGraft(
        site, [](Site& source) { return source.drawExpression([](TypeId) { return true; }, 3); });
    const auto replaced =
        graft ? site.drawExpression([&](TypeId each) { return each == graft->result; }, 1)
              : std::nullopt;
    if (replaced) {
        site.replace(*replaced, graft->code);
    }
    return replaced.has_value();
}

} // namespace jitquake::generator
