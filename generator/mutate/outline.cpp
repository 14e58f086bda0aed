// The mutator that moves a passage into a method of its own, for the JIT to inline again.
#include "generator/mutate/site.h"

#include <fmt/format.h>

namespace jitquake::generator {

using namespace il;

namespace {

class Outliner {
  public:
    Outliner(Site& site, CodeRange passage) : site_(site), passage_(passage) {
        const Method& caller = site.module.methods[site.method];
        callee_ = {.signature = {.genericArity = caller.signature.genericArity},
                   .flags = method_flag::isPublic | method_flag::isStatic,
                   .implFlags = site.choices.among<std::uint16_t>({0, impl_flag::aggressiveInlining,
                                                                   impl_flag::aggressiveInlining,
                                                                   impl_flag::noInlining}),
                   .genericParameters = caller.genericParameters,
                   .body = Body{.zeroLocals = caller.body->zeroLocals}};
    }

    void run() {
        Body& body = *callee_.body;
        for (const Instruction& instruction : copyRange(body, site_.body(), passage_)) {
            const auto slot = Slot::of(instruction);
            body.code =
                std::move(body.code) + (slot ? access(*slot, instruction) : Code{instruction});
        }
        body.code.emplace_back(Op::Ret);
        call_.emplace_back(Op::Call, define());
        site_.replace(passage_, call_);
    }

  private:
    struct Moved {
        Slot slot;
        bool isByReference = false;
    };

    Moved move(Slot slot) {
        const Anatomy::Use& use = site_.anatomy.slots.at(slot);
        if (!slot.isArgument && !use.isAddressed && use.extent.begin >= passage_.begin &&
            use.extent.end <= passage_.end) {
            return {Slot::addLocal(*callee_.body, use.type)};
        }
        const bool isByReference =
            use.isAddressed || std::ranges::any_of(site_.code(passage_), [&](const auto& each) {
                return storesSlot(each.op) && Slot::of(each) == slot;
            });
        call_.push_back(isByReference ? slot.address() : slot.load());
        std::vector<TypeId>& parameters = callee_.signature.parameters;
        parameters.push_back(isByReference ? site_.module.types.byRef(use.type) : use.type);
        return {{true, std::ssize(parameters) - 1}, isByReference};
    }

    Code access(Slot slot, const Instruction& instruction) {
        if (!moved_.contains(slot)) {
            moved_[slot] = move(slot);
        }
        const auto [own, isByReference] = moved_[slot];
        const TypeId type = site_.anatomy.slots.at(slot).type;
        if (!isByReference) {
            return {own.like(instruction)};
        }
        if (storesSlot(instruction.op)) {
            const Slot value = Slot::addLocal(*callee_.body, type);
            return {value.store(), own.load(), value.load(), {Op::Stobj, type}};
        }
        return loadsSlot(instruction.op) ? Code{own.load(), {Op::Ldobj, type}} : Code{own.load()};
    }

    MethodRefId define() {
        Module& module = site_.module;
        const ClassId owner = *module.methods[site_.method].owner;
        MethodRef reference{.owner = ownType(module, owner)};
        for (std::uint32_t index = 0; index < callee_.signature.genericArity; ++index) {
            reference.typeArguments.push_back(module.types.methodVariable(index));
        }
        callee_.name = fmt::format("Part{:x}", site_.choices.below(1 << 20));
        reference.method = module.define(owner, std::move(callee_));
        return module.methodRefs.intern(std::move(reference));
    }

    Site& site_;
    CodeRange passage_;
    Method callee_;
    Code call_;
    std::map<Slot, Moved> moved_;
};

} // namespace

bool outlinePassage(Site& site) {
    const auto passage = site.anatomy.drawPassage(site.choices, longestCopy);
    if (!passage || site.has(*passage, Op::Ret) || site.has(*passage, Op::Localloc)) {
        return false;
    }
    Outliner(site, *passage).run();
    return true;
}

} // namespace jitquake::generator
