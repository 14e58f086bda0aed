// Mutators that change what one expression computes.
#include "generator/mutate/call_graph.h"
#include "generator/mutate/hazards.h"
#include "generator/mutate/site.h"
#include "generator/numbers.h"

#include <algorithm>

namespace jitquake::generator {

using namespace il;

namespace {

/// The type of the number that the instruction pushes, where that is plain; otherwise `void`.
/// The stack does not tell the two widths of floats apart, and a mutant must not mix them.
TypeId numberMadeBy(Site& site, std::size_t index) {
    const Instruction& instruction = site.body().code[index];
    if (instruction.op == Op::Label || index + 1 == site.body().code.size() ||
        stackEffect(site.module, site.module.methods[site.method], instruction).pushes == 0) {
        return voidType;
    }
    if (const TypeId top = site.top(index + 1); top == int32Type || top == int64Type) {
        return top;
    }
    if (const auto slot = Slot::of(instruction); slot && loadsSlot(instruction.op)) {
        const TypeId type = site.anatomy.slots.at(*slot).type;
        return isFloat(type) ? type : voidType;
    }
    return instruction.op == Op::LdcR4 || instruction.op == Op::ConvR4   ? float32Type
           : instruction.op == Op::LdcR8 || instruction.op == Op::ConvR8 ? float64Type
                                                                         : voidType;
}

bool isComputedIn(TypeId type) { return type == int32Type || type == int64Type || isFloat(type); }

const std::vector<Op>* groupOf(Op op) {
    const auto groups = interchangeableOps();
    const auto found = std::ranges::find_if(
        groups, [&](const auto& group) { return std::ranges::contains(group, op); });
    return found == groups.end() ? nullptr : &*found;
}

} // namespace

bool changeConstant(Site& site) {
    const auto index = site.drawInstruction([&](std::size_t at) {
        return info(site.body().code[at].op).mnemonic.starts_with("ldc.") &&
               numberMadeBy(site, at) != voidType;
    });
    if (!index) {
        return false;
    }
    const TypeId type = numberMadeBy(site, *index);
    site.replace({*index, *index + 1},
                 site.choices.oneIn(4) ? site.value(type) : site.constant(type));
    return true;
}

bool changeOperator(Site& site) {
    const auto index = site.drawInstruction(
        [&](std::size_t at) { return groupOf(site.body().code[at].op) != nullptr; });
    if (!index) {
        return false;
    }
    Op& op = site.body().code[*index].op;
    const Op before = op;
    const bool isArithmetic = groupOf(op) == groupOf(Op::Add);
    op = site.top(*index) == float64Type && isArithmetic
             ? site.choices.among({Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Rem})
             : site.choices.among(*groupOf(op));
    return op != before;
}

bool extendExpression(Site& site) {
    const auto index =
        site.drawInstruction([&](std::size_t at) { return numberMadeBy(site, at) != voidType; });
    if (index) {
        site.insert(*index + 1, site.operation(numberMadeBy(site, *index), 2));
    }
    return index.has_value();
}

/// A common subexpression, or a test whose outcome is known from an earlier one.
bool repeatExpression(Site& site) {
    const auto from = site.drawExpression([](TypeId) { return true; }, 2);
    const auto to =
        from ? site.drawExpression([&](TypeId each) { return each == site.top(from->end); }, 1)
             : std::nullopt;
    if (!to || from == to || methodsBehind(site.module, site.code(*from)).contains(site.method)) {
        return false;
    }
    site.replace(*to, copyRange(site.body(), site.body(), *from));
    return true;
}

/// Gives the JIT a statement that it can work out: while importing, or once it numbers values.
bool foldStatement(Site& site) {
    const auto drawn = site.drawExpression([](TypeId) { return true; }, 3);
    if (!drawn) {
        return false;
    }
    const bool goesThroughLocals = site.choices.oneIn(2);
    bool isChanged = false;
    for (std::size_t index = drawn->end; index-- > drawn->begin;) {
        const Instruction load = site.body().code[index];
        const TypeId type =
            loadsSlot(load.op) ? site.anatomy.slots.at(*Slot::of(load)).type : voidType;
        std::optional<Code> constant =
            isComputedIn(type) ? site.constant(type) : site.vector(type, true);
        if (constant && !site.choices.oneIn(6)) {
            if (goesThroughLocals) {
                const Slot spare = Slot::addLocal(site.body(), type);
                constant = *constant + Code{spare.store(), spare.load()};
            }
            site.replace({index, index + 1}, *constant);
            isChanged = true;
        }
    }
    return isChanged;
}

bool changeOperand(Site& site) {
    const auto drawn = site.drawInstruction([&](std::size_t at) {
        const Instruction& each = site.body().code[at];
        const TypeId type =
            loadsSlot(each.op) ? site.anatomy.slots.at(*Slot::of(each)).type : voidType;
        return type != voidType && !isRawAddress(site.module, type) &&
               site.module.types[type].kind != TypeKind::ByRef;
    });
    if (!drawn) {
        return false;
    }
    const std::size_t index = *drawn;
    const Slot before = *Slot::of(site.body().code[index]);
    const TypeId type = site.anatomy.slots.at(before).type;
    if (isComputedIn(type)) {
        site.replace({index, index + 1},
                     site.choices.oneIn(2) ? site.constant(type) : site.value(type, 2));
        return true;
    }
    if (const auto vector = site.vector(type, site.choices.oneIn(2));
        vector && site.choices.oneIn(2)) {
        site.replace({index, index + 1}, *vector);
        return true;
    }
    const Slot other = site.drawSlot(type).value_or(before);
    site.replace({index, index + 1},
                 other != before ? Code{other.load()} : zeroOf(site.module, site.body(), type));
    return true;
}

} // namespace jitquake::generator
