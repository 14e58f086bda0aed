// The checks that instructions share: popping, assigning and reaching through an address.
#include "generator/il/verify/machine.h"

#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::verification {

Machine::Machine(Context& shared, const Method& checked)
    : context(shared), types(shared.types), method(checked),
      own(types.resolve(checked.signature, unknownType)), stacks(checked.body->code.size()) {
    arguments.reserve(own.parameters.size() + 1);
    if (hasImplicitThis(method.signature.convention)) {
        const TypeId self = types.selfType(*method.owner);
        const bool isByRef = context.module.classes[*method.owner].category == Category::Value;
        const TypeId type = isByRef ? context.module.types.byRef(self) : self;
        arguments.push_back({type, valueOf(type)});
    }
    for (const TypeId type : own.parameters) {
        arguments.push_back({type, valueOf(type)});
    }
    if (!method.body->zeroLocals && !method.body->locals.empty()) {
        localAccesses.reserve(method.body->code.size());
    }
    locals.reserve(method.body->locals.size());
    for (const TypeId declared : method.body->locals) {
        const TypeId type = types.canonical(declared);
        locals.push_back({type, valueOf(type)});
        locals.back().value.isPinned = context.references.of(declared).canBeFollowed() &&
                                       types[declared].kind == TypeKind::Pinned;
    }
}

Value Machine::popWithoutEscape() {
    if (stack == Stack::Empty) {
        fail(Rule::StackUnderflow, "the stack is empty");
    }
    return stacks.top(std::exchange(stack, stacks.below(stack)));
}

Value Machine::pop() {
    Value value = popWithoutEscape();
    noteAccess(value, Access::Read);
    value.local = Value::noLocal;
    return value;
}

Value Machine::pop(const Expectation& expected) {
    const Value value = pop();
    require(value, expected);
    return value;
}

void Machine::requireEmptyStack() {
    if (stack != Stack::Empty) {
        fail(Rule::StackNotEmpty, fmt::format("{} is left on a stack of depth {}",
                                              describe(stacks.top(stack)), stacks.depth(stack)));
    }
}

Value Machine::valueOf(TypeId type) {
    const Kind kind = types.kindOf(type);
    if (kind <= Kind::Float) {
        return {.kind = kind,
                .precision =
                    type == primitive(TypeKind::Float64) ? Precision::Double : Precision::Single};
    }
    return {.kind = kind, .type = kind == Kind::ByRef ? types[type].parts.front() : type};
}

bool Machine::require(const Value& value, const Expectation& expected) {
    if ((expected.kinds >> indexOf(value.kind) & 1U) != 0) {
        return true;
    }
    fail(Rule::OperandType, fmt::format("expected {}, found {}", expected.name, describe(value)));
    return false;
}

bool Machine::canMeet(Kind left, Kind right) {
    const auto [lesser, greater] = std::minmax(left, right);
    if (lesser == greater || greater == Kind::Unknown) {
        return true;
    }
    if (lesser == Kind::Int32 && isInteger(greater)) {
        fail(Rule::MixedIntegers, "int32 meets a wider integer without a conversion");
        return true;
    }
    return greater == Kind::MaybeEnum ? isInteger(lesser) : isPointer(lesser) && isPointer(greater);
}

void Machine::assign(const Value& value, TypeId destination) {
    if (value.isNonBoolConstant && destination == primitive(TypeKind::Bool)) {
        fail(Rule::BoolConstant, "a constant other than 0 and 1 becomes a bool");
    }
    if (value.precision == Precision::Double && destination == primitive(TypeKind::Float32)) {
        fail(Rule::ExtraPrecision, "a float64 becomes a float32 without a conversion");
    }
    const Kind wanted = types.kindOf(destination);
    bool fits = true;
    if (mayBeReference(value.kind) && mayBeReference(wanted)) {
        fits = isAssignableReference(value, destination);
    } else if (wanted == Kind::ByRef && isPointer(value.kind)) {
        checkTarget(value, types[destination].parts.front());
    } else if (value.kind != wanted) {
        fits = canMeet(value.kind, wanted);
    } else if (wanted == Kind::Struct) {
        fits = value.type == destination;
    }
    if (!fits) {
        fail(Rule::OperandType,
             fmt::format("expected {}, found {}", types.describe(destination), describe(value)));
    }
}

bool Machine::isAssignableReference(const Value& value, TypeId destination) {
    if (context.hierarchy.isAssignable(value.type, destination)) {
        return true;
    }
    // A common base tells nothing about interfaces, arrays and variant delegates.
    const Class* definition = types.definitionOf(destination);
    return value.isMerged &&
           (definition == nullptr || hasFlag(*definition, class_flag::isInterface) ||
            std::ranges::any_of(definition->genericParameters, [](const auto& parameter) {
                return hasFlag(parameter, generic_flag::variance);
            }));
}

void Machine::checkTarget(const Value& address, TypeId accessed) {
    const TypeId target = address.type;
    if (!isPointer(address.kind) || address.isNullPointer() || accessed == unknownType ||
        (address.kind == Kind::ByRef && target == accessed)) {
        return;
    }
    const Extent seen = context.extents.of(accessed);
    if (address.kind == Kind::NativeInt || target == unknownType) {
        requireRoom(*this, seen.isDense ? address : Value{}, {.range = {1, 1}}, seen.size);
        return;
    }
    const Extent stored = context.extents.of(target);
    const auto refuse = [&](Rule rule) {
        fail(rule, fmt::format("{} is taken for the address of {}", describe(address),
                               types.describe(accessed)));
    };
    if (stored.isExact && seen.size > stored.size) {
        refuse(Rule::WideAccess);
    } else if (stored.isExact && seen.isExact && (stored.hasReferences || seen.hasReferences)) {
        if (types.kindOf(target) != Kind::Reference || types.kindOf(accessed) != Kind::Reference ||
            !context.hierarchy.isAssignable(target, accessed)) {
            refuse(Rule::ReferencePun);
        }
    } else if (!(stored.isDense && seen.isDense) && !types.haveSameStorage(target, accessed) &&
               !(types.mayHoldReference(target) && types.mayHoldReference(accessed))) {
        refuse(Rule::BitPun);
    }
}

void Machine::checkWritable(const Value& address) {
    if (address.pointsIntoInitOnly) {
        fail(Rule::InitOnlyWrite, "writes an initonly static outside its class's initializer");
    }
}

void Machine::noteAccess(const Value& address, Access access, std::optional<FieldId> field) {
    if (address.local != Value::noLocal) {
        localAccesses.push_back({block, address.local, field, access});
    }
}

std::string Machine::describe(const Value& value) const {
    switch (value.kind) {
    case Kind::Int32:
        return "int32";
    case Kind::Int64:
        return "int64";
    case Kind::NativeInt:
        return "native int";
    case Kind::Float:
        return "a float";
    case Kind::Reference:
        return value.type == unknownType ? "a reference"
                                         : "a reference to " + types.describe(value.type);
    case Kind::ByRef:
        return types.describe(value.type) + "&";
    default:
        return types.describe(value.type);
    }
}

} // namespace jitquake::il::verification
