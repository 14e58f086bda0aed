// The mutator that passes a value through an intrinsic, and the vectors that mutators make.
#include "generator/edit/framework.h"
#include "generator/intrinsics.h"
#include "generator/mutate/site.h"
#include "generator/numbers.h"

#include <fmt/format.h>

namespace jitquake::generator {

using namespace il;
using Operand = Intrinsics::Operand;

namespace {

std::optional<Operand> asVector(const Module& module, TypeId type) {
    if (const Type& instance = module.types[type]; instance.kind == TypeKind::Instance) {
        const Class& generic = module.classes[*instance.classId()];
        for (const int bits : {128, 256, 512}) {
            if (generic.scope && generic.name == fmt::format("Vector{}`1", bits) &&
                isNumber(instance.parts.front()) &&
                onStack(instance.parts.front()) != nativeIntType) {
                return Operand{instance.parts.front(), bits};
            }
        }
    }
    return std::nullopt;
}

Code number(Site& site, TypeId type, bool isConstant) {
    const TypeId computed = onStack(type) == nativeIntType ? int64Type : onStack(type);
    const Code code = isConstant ? site.constant(computed) : site.value(computed, 0);
    return type == computed ? code : code + Code{Instruction(numberOf(type)->convert)};
}

Code operandFor(Site& site, const Operand& operand) {
    if (operand.vectorBits == 0) {
        // As a rule it is an index, a count or a control byte.
        const bool isSmall = onStack(operand.element) == int32Type && site.choices.oneIn(2);
        return isSmall ? Code{integerConstant(int32Type, site.choices.scaled(1, 127) - 1)}
                       : number(site, operand.element, site.choices.oneIn(2));
    }
    const TypeId type = vectorType(site.module, operand.vectorBits, operand.element);
    if (const auto slot = site.drawSlot(type); slot && !site.choices.oneIn(3)) {
        return site.choices.oneIn(4) ? Code{slot->address(), {Op::Ldobj, type}}
                                     : Code{slot->load()};
    }
    return *site.vector(type, site.choices.oneIn(2));
}

} // namespace

std::optional<Code> Site::vector(TypeId type, bool isConstant) {
    const auto operand = asVector(module, type);
    if (!operand) {
        return std::nullopt;
    }
    constexpr int mostLanes = 16;
    const int count = operand->vectorBits / 8 / numberOf(operand->element)->bytes;
    const std::vector lanes(count <= mostLanes && choices.oneIn(3) ? count : 1, operand->element);
    Code code;
    for (const TypeId lane : lanes) {
        code = code + number(*this, lane, isConstant);
    }
    code.emplace_back(Op::Call,
                      frameworkMethod(module, vectorFunctions(module, operand->vectorBits),
                                      "Create", {.result = type, .parameters = lanes}));
    return code;
}

bool applyIntrinsic(Site& site) {
    const Intrinsics* const intrinsics = site.supplies.intrinsics;
    const bool wantsVector = !site.choices.oneIn(4);
    const auto index = site.drawInstruction([&](std::size_t at) {
        return site.anatomy.shape.expressionBefore(at) &&
               (wantsVector ? asVector(site.module, site.top(at)).has_value()
                            : site.top(at) == int32Type);
    });
    if (intrinsics == nullptr || !index) {
        return false;
    }
    const TypeId type = site.top(*index);
    const Operand held = asVector(site.module, type).value_or(Operand{int32Type});
    const auto found = intrinsics->functions.find(held);
    if (found == intrinsics->functions.end()) {
        return false;
    }
    const Intrinsics::Function& function = found->second[site.choices.below(found->second.size())];

    // The value stays where it is if it can be the first operand, so that the JIT sees one tree.
    const Operand& first = function.parameters.front();
    const bool isFirst = first.element == held.element && first.vectorBits == held.vectorBits;
    Code code = isFirst ? Code() : Code{Instruction(Op::Pop)};
    for (const Operand& parameter : std::span(function.parameters).subspan(isFirst ? 1 : 0)) {
        code = code + operandFor(site, parameter);
    }
    MethodRef callee = site.module.methodRefs[frameworkMethod(
        site.module, intrinsics->ownerIn(site.module, function.owner), function.name,
        function.signatureIn(site.module))];
    if (function.typeArgument) {
        callee.typeArguments = {*function.typeArgument};
    }
    code.emplace_back(Op::Call, site.module.methodRefs.intern(std::move(callee)));
    if (held.vectorBits == 0) {
        code.emplace_back(Op::ConvI4);
    }
    site.insert(*index, code);
    return true;
}

} // namespace jitquake::generator
