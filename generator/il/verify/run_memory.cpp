// Instructions that read and write through addresses, in fields and in arrays.
#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

namespace jitquake::il::verification {
namespace {

/// The type that an `ldind`, `stind`, `ldelem` or `stelem` has in its name, or else its operand.
/// `ref` is `object`.
TypeId accessedType(Machine& machine, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::LdindI1:
    case Op::LdindU1:
    case Op::StindI1:
    case Op::LdelemI1:
    case Op::LdelemU1:
    case Op::StelemI1:
        return primitive(TypeKind::Int8);
    case Op::LdindI2:
    case Op::LdindU2:
    case Op::StindI2:
    case Op::LdelemI2:
    case Op::LdelemU2:
    case Op::StelemI2:
        return primitive(TypeKind::Int16);
    case Op::LdindI4:
    case Op::LdindU4:
    case Op::StindI4:
    case Op::LdelemI4:
    case Op::LdelemU4:
    case Op::StelemI4:
        return int32Type;
    case Op::LdindI8:
    case Op::StindI8:
    case Op::LdelemI8:
    case Op::StelemI8:
        return int64Type;
    case Op::LdindI:
    case Op::StindI:
    case Op::LdelemI:
    case Op::StelemI:
        return nativeIntType;
    case Op::LdindR4:
    case Op::StindR4:
    case Op::LdelemR4:
    case Op::StelemR4:
        return primitive(TypeKind::Float32);
    case Op::LdindR8:
    case Op::StindR8:
    case Op::LdelemR8:
    case Op::StelemR8:
        return primitive(TypeKind::Float64);
    case Op::LdindRef:
    case Op::StindRef:
    case Op::LdelemRef:
    case Op::StelemRef:
        return objectType;
    default:
        return machine.types.canonical(instruction.as<TypeId>());
    }
}

/// `ldind.ref` and `ldelem.ref` give whichever class is stored.
void pushLoaded(Machine& machine, Op op, TypeId accessed, TypeId stored) {
    if (op == Op::LdindRef || op == Op::LdelemRef) {
        machine.push({.kind = Kind::Reference,
                      .type = machine.types.mayHoldReference(stored) ? stored : unknownType});
    } else {
        machine.pushValueOf(accessed);
    }
}

/// The type that a value must have to be written as an `accessed` over a `stored`.
TypeId writtenType(Machine& machine, TypeId accessed, TypeId stored) {
    const bool isStoredStricter =
        stored == primitive(TypeKind::Bool)
            ? accessed == primitive(TypeKind::Int8)
            : accessed == objectType && machine.types.kindOf(stored) == Kind::Reference;
    return isStoredStricter ? stored : accessed;
}

TypeId targetOf(const Value& address) {
    return address.kind == Kind::ByRef ? address.type : unknownType;
}

TypeId popSource(Machine& machine, TypeId accessed) {
    const Value address = machine.pop(expect::address);
    machine.checkTarget(address, accessed);
    return targetOf(address);
}

TypeId popDestination(Machine& machine, TypeId accessed) {
    const Value address = machine.popWithoutEscape();
    machine.require(address, expect::address);
    machine.checkTarget(address, accessed);
    machine.checkWritable(address);
    if (address.local != Value::noLocal &&
        machine.types.haveSameStorage(address.type, writtenType(machine, accessed, address.type))) {
        machine.noteAccess(address, Access::Write);
    }
    return targetOf(address);
}

/// Pops an array, and returns the type of its elements.
TypeId popArray(Machine& machine) {
    const Value array = machine.pop(expect::reference);
    if (array.kind != Kind::Reference || array.type == unknownType) {
        return unknownType;
    }
    if (machine.types[array.type].kind == TypeKind::Vector) {
        return array.isMerged ? unknownType : machine.types[array.type].parts.front();
    }
    if (!array.isMerged) {
        machine.fail(Rule::OperandType,
                     fmt::format("expected an array, found {}", machine.describe(array)));
    }
    return unknownType;
}

/// Pops an index and an array, and returns the type of its elements.
TypeId popElement(Machine& machine, TypeId accessed, Access access) {
    machine.pop(expect::count);
    const TypeId element = popArray(machine);
    // Writes of references are checked at run time.
    const bool fits =
        machine.types.haveSameStorage(element, accessed) ||
        (machine.types.mayHoldReference(element) && machine.types.mayHoldReference(accessed) &&
         (access == Access::Write || machine.context.hierarchy.isAssignable(element, accessed)));
    if (!fits) {
        machine.fail(Rule::OperandType, fmt::format("an element of {}[] is taken for {}",
                                                    machine.types.describe(element),
                                                    machine.types.describe(accessed)));
    }
    return element;
}

class FieldAccess {
  public:
    FieldAccess(Machine& machine, const Instruction& instruction)
        : machine_(machine), op_(instruction.op),
          reference_(machine.context.module.fieldRefs[instruction.as<FieldRefId>()]),
          field_(machine.context.module.fields[reference_.field]),
          type_(machine.context.typeOf(instruction.as<FieldRefId>())) {}

    void run() {
        const bool stores = op_ == Op::Stfld || op_ == Op::Stsfld;
        if (stores) {
            machine_.popInto(type_);
        }
        const bool hasInstance = op_ == Op::Ldfld || op_ == Op::Ldflda || op_ == Op::Stfld;
        Value address{.kind = Kind::ByRef, .type = type_};
        if (!field_.isReference && hasFlag(field_, field_flag::isStatic)) {
            if (hasInstance) {
                machine_.popWithoutEscape();
            }
            if (hasFlag(field_, literalField)) {
                machine_.fail(Rule::MemberKind, fmt::format("{} is a constant", field_.name));
            }
            address.pointsIntoInitOnly =
                hasFlag(field_, field_flag::initOnly) &&
                (machine_.method.name != ".cctor" || machine_.method.owner != field_.owner);
        } else if (hasInstance) {
            const Value instance = popInstance(stores ? Access::Write : Access::Read);
            address.pointsIntoFrame = instance.pointsIntoFrame;
            address.pointsIntoInitOnly = instance.pointsIntoInitOnly;
            address.origin = instance.origin;
            if (instance.kind == Kind::NativeInt) {
                address = {.kind = Kind::NativeInt,
                           .pointsIntoFrame = instance.pointsIntoFrame,
                           .room = roomAt(machine_, address)};
            }
        } else if (!field_.isReference) {
            machine_.fail(Rule::MemberKind, fmt::format("{} is not static", field_.name));
        }
        if (stores) {
            machine_.checkWritable(address);
        } else if (op_ == Op::Ldfld || op_ == Op::Ldsfld) {
            machine_.pushValueOf(type_);
        } else {
            machine_.push(address);
        }
    }

  private:
    Value popInstance(Access access) {
        const TypeId owner = machine_.types.canonical(reference_.owner);
        const Value instance = machine_.popWithoutEscape();
        if (instance.type == owner) {
            machine_.noteAccess(instance, access, reference_.field);
        } else {
            machine_.noteAccess(instance, Access::Read);
        }
        const Kind ownerKind = machine_.types.kindOf(owner);
        if (ownerKind == Kind::Unknown) {
            return instance;
        }
        if (ownerKind == Kind::Reference || (op_ == Op::Ldfld && !isPointer(instance.kind))) {
            machine_.assign(instance, owner);
        } else if (machine_.require(instance, expect::address)) {
            machine_.checkTarget(instance, owner);
        }
        return instance;
    }

    Machine& machine_;
    Op op_;
    const FieldRef& reference_;
    const Field& field_;
    TypeId type_;
};

void runBlockOperation(Machine& machine, bool copies) {
    const Value count = machine.pop(expect::count);
    const Value source = machine.pop(copies ? expect::address : expect::count);
    const Value destination = machine.pop(expect::address);
    machine.checkWritable(destination);
    requireRoom(machine, destination, count);
    if (copies) {
        requireRoom(machine, source, count);
        if (source.origin == 0 || destination.origin == 0 || source.origin == destination.origin) {
            machine.fail(Rule::RawMemory, "the blocks may overlap");
        }
    }
}

bool runIndirectAccess(Machine& machine, const Instruction& instruction) {
    const Op op = instruction.op;
    if ((op >= Op::LdindI1 && op <= Op::LdindRef) || op == Op::Ldobj) {
        const TypeId accessed = accessedType(machine, instruction);
        pushLoaded(machine, op, accessed, popSource(machine, accessed));
    } else if ((op >= Op::StindRef && op <= Op::StindR8) || op == Op::StindI || op == Op::Stobj) {
        const TypeId accessed = accessedType(machine, instruction);
        const Value value = machine.pop();
        machine.assign(value, writtenType(machine, accessed, popDestination(machine, accessed)));
    } else if (op == Op::Initobj || op == Op::Cpobj) {
        const TypeId accessed = accessedType(machine, instruction);
        if (op == Op::Cpobj) {
            popSource(machine, accessed);
        }
        popDestination(machine, accessed);
    } else if (op == Op::Initblk || op == Op::Cpblk) {
        runBlockOperation(machine, op == Op::Cpblk);
    } else {
        return false;
    }
    return true;
}

bool runArrayAccess(Machine& machine, const Instruction& instruction) {
    const Op op = instruction.op;
    if ((op >= Op::LdelemI1 && op <= Op::LdelemRef) || op == Op::Ldelem) {
        const TypeId accessed = accessedType(machine, instruction);
        pushLoaded(machine, op, accessed, popElement(machine, accessed, Access::Read));
    } else if ((op >= Op::StelemI && op <= Op::StelemRef) || op == Op::Stelem) {
        const TypeId accessed = accessedType(machine, instruction);
        const Value value = machine.pop();
        const TypeId element = popElement(machine, accessed, Access::Write);
        machine.assign(value,
                       accessed == objectType ? accessed : writtenType(machine, accessed, element));
    } else if (op == Op::Ldelema) {
        const TypeId accessed = accessedType(machine, instruction);
        popElement(machine, accessed, Access::Write);
        machine.push({.kind = Kind::ByRef, .type = accessed});
    } else if (op == Op::Ldlen) {
        popArray(machine);
        machine.push(Kind::NativeInt);
    } else {
        return false;
    }
    return true;
}

} // namespace

bool runMemoryAccess(Machine& machine, const Instruction& instruction) {
    if (instruction.op >= Op::Ldfld && instruction.op <= Op::Stsfld) {
        FieldAccess(machine, instruction).run();
        return true;
    }
    return runIndirectAccess(machine, instruction) || runArrayAccess(machine, instruction);
}

} // namespace jitquake::il::verification
