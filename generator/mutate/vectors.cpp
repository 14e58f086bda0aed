// The mutators that call intrinsics, and the vectors that mutators make.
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

Instruction callOf(Site& site, const Intrinsics::Function& function) {
    MethodRef callee = site.module.methodRefs[frameworkMethod(
        site.module, site.supplies.intrinsics->ownerIn(site.module, function.owner), function.name,
        function.signatureIn(site.module))];
    if (function.typeArgument) {
        callee.typeArguments = {*function.typeArgument};
    }
    return {Op::Call, site.module.methodRefs.intern(std::move(callee))};
}

/// Calls of intrinsics whose operands are mostly constant. The JIT folds those in a table of its
/// own for each operator, type and width: once while importing, and once more when it numbers
/// values.
class Tabulator {
  public:
    explicit Tabulator(Site& site)
        : site_(site), choices_(site.choices), functions_(site.supplies.intrinsics->functions),
          goesThroughLocals_(choices_.oneIn(2)),
          oneVariableIn_(choices_.among({2, 3, 1000, 1000})) {}

    /// Pushes an `int32`.
    Code sample() {
        const auto& [result, functions] =
            *std::next(functions_.begin(), static_cast<int>(choices_.below(functions_.size())));
        const Intrinsics::Function& function = choices_.among(functions);
        const Code call = tree(function, 1);
        return call + digest(function.result);
    }

  private:
    Code tree(const Intrinsics::Function& function, int depth) {
        Code code;
        for (const Operand& parameter : function.parameters) {
            code = code + operand(parameter, depth);
        }
        return code + Code{callOf(site_, function)};
    }

    Code operand(const Operand& wanted, int depth) {
        if (wanted.vectorBits == 0) {
            return operandFor(site_, wanted);
        }
        if (const auto makers = functions_.find({wanted.element, wanted.vectorBits});
            depth > 0 && makers != functions_.end() && choices_.oneIn(5)) {
            return tree(choices_.among(makers->second), depth - 1);
        }
        const TypeId type = vectorType(site_.module, wanted.vectorBits, wanted.element);
        if (const auto earlier = locals_.find(type);
            earlier != locals_.end() && choices_.oneIn(3)) {
            return {earlier->second.load()};
        }
        const bool isConstant = !choices_.oneIn(oneVariableIn_);
        Code made = *site_.vector(type, isConstant);
        if (isConstant && !goesThroughLocals_) {
            return made;
        }
        // A local that is read twice is not substituted before values are numbered.
        const Slot local = Slot::addLocal(site_.body(), type);
        locals_.insert_or_assign(type, local);
        return made + Code{local.store(), local.load(), local.store(), local.load()};
    }

    Code digest(const Operand& result) {
        Code code;
        if (result.vectorBits != 0) {
            const int lanes = result.vectorBits / 8 / numberOf(result.element)->bytes;
            const TypeId lane = site_.module.types.methodVariable(0);
            MethodRef getter = site_.module.methodRefs[frameworkMethod(
                site_.module, vectorFunctions(site_.module, result.vectorBits), "GetElement",
                {.genericArity = 1,
                 .result = lane,
                 .parameters = {vectorType(site_.module, result.vectorBits, lane), int32Type}})];
            getter.typeArguments = {result.element};
            code = {integerConstant(int32Type, choices_.between(0, lanes - 1)),
                    {Op::Call, site_.module.methodRefs.intern(std::move(getter))}};
        }
        // A comparison does not tell which NaN a float is.
        return isFloat(result.element)
                   ? code + site_.constant(result.element) + Code{Instruction(Op::Cgt)}
                   : code + Code{Instruction(Op::ConvI4)};
    }

    Site& site_;
    Choices& choices_;
    const std::map<Operand, std::vector<Intrinsics::Function>>& functions_;
    bool goesThroughLocals_;
    int oneVariableIn_;
    std::map<TypeId, Slot> locals_;
};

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
    code.push_back(callOf(site, function));
    if (held.vectorBits == 0) {
        code.emplace_back(Op::ConvI4);
    }
    site.insert(*index, code);
    return true;
}

bool tabulateIntrinsics(Site& site) {
    const auto index = site.drawInstruction([&](std::size_t at) {
        return site.anatomy.shape.expressionBefore(at) && site.top(at) == int32Type;
    });
    if (site.supplies.intrinsics == nullptr || !index) {
        return false;
    }
    Tabulator tabulator(site);
    Code code;
    for (int left = site.choices.between(3, 12); left > 0; --left) {
        code = code + tabulator.sample() + Code{Instruction(Op::Add)};
    }
    site.insert(*index, code);
    return true;
}

} // namespace jitquake::generator
