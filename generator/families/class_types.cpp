#include "generator/families/class_types.h"

#include "generator/families/fields.h"

namespace jitquake::generator {
namespace {

using namespace il;

const Variable seed{true, 0, int32Type};

Callee defineConstructor(ProgramBuilder& program, ClassId owner, const Callee* ofParent,
                         std::span<const FieldRefId> fields) {
    MethodBuilder body(program,
                       program.declareConstructor(owner, {int32Type}, program.inliningHint()),
                       CostMeter::unlimited);
    body.emit(Op::Ldarg, 0);
    if (ofParent != nullptr) {
        body.emit(Op::Ldarg, 1);
        body.callWithPushedArguments(*ofParent);
    } else {
        body.emit(Op::Call, program.libraryMethod(program.libraryClass("System.Object"), ".ctor",
                                                  withThis(voidType)));
    }
    fillFields(body, fields, {true, 1, int32Type}, [&] { body.emit(Op::Ldarg, 0); });
    body.emit(Op::Ret);
    return {program.reference(body.id), body.finish()};
}

/// An object of one of `members`, as the seed selects.
void makeOneOf(MethodBuilder& maker, const std::vector<Hierarchy::Member>& members) {
    makeUnlessNegative(maker, [&] {
        std::vector<Label> cases(members.size());
        std::ranges::generate(cases, [&] { return maker.newLabel(); });
        maker.load(seed);
        maker.constant(int32Type, std::ssize(members));
        maker.emit(Op::Rem);
        maker.emitSwitch(cases);
        for (std::size_t index = 0; index < members.size(); ++index) {
            maker.place(cases[index]);
            maker.load(seed);
            maker.callWithPushedArguments(members[index].constructor, Op::Newobj);
            if (index + 1 < members.size()) {
                maker.emit(Op::Ret);
            }
        }
    });
}

std::vector<Hierarchy::Member> descendantsOf(const Hierarchy& hierarchy, std::size_t ancestor) {
    std::vector<Hierarchy::Member> found;
    for (std::size_t index = ancestor; index < hierarchy.members.size(); ++index) {
        std::size_t step = index;
        while (step > ancestor) {
            step = hierarchy.members[step].parent;
        }
        if (step == ancestor) {
            found.push_back(hierarchy.members[index]);
        }
    }
    return found;
}

/// Of a class or interface that `members` belong to.
ValueType describe(TypeId id, const std::vector<Hierarchy::Member>& members,
                   ValueType::Code digest) {
    ValueType type{.id = id, .sort = Sort::Reference, .digest = std::move(digest)};
    type.make =
        plainHelper(int32Type, id, [members](MethodBuilder& maker) { makeOneOf(maker, members); });
    type.fresh = [members](MethodBuilder& method) {
        method.constant(int32Type, method.choices.between(8, 12));
        method.callWithPushedArguments(method.choices.among(members).constructor, Op::Newobj);
    };
    for (const Hierarchy::Member& member : members) {
        if (member.type != id) {
            type.subtypes.push_back(member.type);
        }
    }
    return type;
}

/// Of any object in the hierarchy: its class and its fields.
ValueType::Code digestOf(const Hierarchy& hierarchy,
                         const std::vector<std::vector<FieldRefId>>& fields) {
    return plainHelper(hierarchy.interfaceType, int64Type,
                       [members = hierarchy.members, fields](MethodBuilder& reader) {
                           reader.constant(int64Type, 0);
                           for (std::size_t index = 0; index < members.size(); ++index) {
                               const Label other = reader.newLabel();
                               const auto pushOwner = [&] {
                                   reader.emit(Op::Ldarg, 0);
                                   reader.emit(Op::Isinst, members[index].type);
                               };
                               pushOwner();
                               reader.emit(Op::Brfalse, other);
                               reader.constant(int64Type, 1LL << index);
                               reader.emit(Op::Add);
                               digestFields(reader, fields[index], pushOwner);
                               reader.place(other);
                           }
                       });
}

} // namespace

void typeFromHandle(MethodBuilder& method) {
    const TypeId type = method.program.libraryClass("System.Type");
    method.callLibrary(
        type, "GetTypeFromHandle",
        {.result = type, .parameters = {method.program.libraryStruct("System.RuntimeTypeHandle")}});
}

void pushType(MethodBuilder& method, TypeId type) {
    method.emit(Op::Ldtoken, type);
    typeFromHandle(method);
}

void compareTypes(MethodBuilder& method) {
    const TypeId type = method.program.libraryClass("System.Type");
    method.callLibrary(type, method.choices.among({"op_Equality", "op_Inequality"}),
                       {.result = boolType, .parameters = {type, type}});
}

void makeUnlessNegative(MethodBuilder& maker, const MethodBuilder::Code& make) {
    const Label notNull = maker.newLabel();
    maker.load(seed);
    maker.constant(int32Type, 0);
    maker.emit(Op::Bge, notNull);
    maker.emit(Op::Ldnull);
    maker.emit(Op::Ret);
    maker.place(notNull);
    make();
}

void digestUnlessNull(MethodBuilder& reader, const MethodBuilder::Code& digest) {
    const Label notNull = reader.newLabel();
    reader.emit(Op::Ldarg, 0);
    reader.emit(Op::Brtrue, notNull);
    reader.constant(int64Type, -1);
    reader.emit(Op::Ret);
    reader.place(notNull);
    digest();
}

void defineHierarchy(ProgramBuilder& program) {
    Module& module = program.module;
    Choices& choices = program.choices;
    Hierarchy& hierarchy = program.state<Hierarchies>().all.emplace_back();
    hierarchy.interface = program.defineInterface();
    hierarchy.interfaceType = module.types.named(hierarchy.interface);

    std::vector<std::vector<FieldRefId>> fields(static_cast<std::size_t>(choices.between(1, 4)));
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const ClassId id = program.defineClass("C");
        const std::size_t parent = index == 0 ? 0 : choices.below(index);
        module.classes[id].flags |= class_flag::isSealed;
        if (index == 0) {
            module.classes[id].interfaces.push_back({hierarchy.interfaceType});
        } else {
            module.classes[id].base = hierarchy.members[parent].type;
            module.classes[hierarchy.members[parent].id].flags &= ~class_flag::isSealed;
        }
        if (choices.oneIn(2)) {
            module.classes[id].flags &= ~class_flag::isSealed;
        }
        for (int left = index == 0 ? choices.between(1, 3) : choices.between(0, 1); left > 0;
             --left) {
            fields[index].push_back(
                program.reference(program.defineField(id, program.storableType())));
        }
        const Callee constructor = defineConstructor(
            program, id, index == 0 ? nullptr : &hierarchy.members[parent].constructor,
            fields[index]);
        hierarchy.members.push_back({id, module.types.named(id), parent, constructor});
    }

    const ValueType::Code digest = digestOf(hierarchy, fields);
    for (std::size_t index = 0; index < fields.size(); ++index) {
        ValueType type =
            describe(hierarchy.members[index].type, descendantsOf(hierarchy, index), digest);
        type.fields = fields[index];
        program.palette.define(std::move(type));
    }
    program.palette.define(describe(hierarchy.interfaceType, hierarchy.members, digest));
    program.palette.offer(hierarchy.members.front().type);
    if (choices.oneIn(2)) {
        program.palette.offer(choices.oneIn(2) ? hierarchy.interfaceType
                                               : hierarchy.members.back().type);
    }
}

TypeId defineObjectType(ProgramBuilder& program) {
    ValueType type{.id = objectType, .sort = Sort::Reference};
    std::vector<TypeId> boxed;
    for (const ValueType* each : program.palette.offered()) {
        if (each->isStorable()) {
            (each->sort == Sort::Reference ? type.subtypes : boxed).push_back(each->id);
        }
    }
    const TypeId rare = program.storableType();
    const TypeId usual = program.storableType();
    type.make = plainHelper(int32Type, objectType, [=](MethodBuilder& maker) {
        const auto make = [&](TypeId made) {
            maker.load(seed);
            maker.make(made);
            maker.emit(Op::Box, made);
        };
        makeUnlessNegative(maker, [&] {
            maker.load(seed);
            maker.constant(int32Type, 3);
            maker.emit(Op::And);
            maker.either(Op::Brtrue, [&] { make(usual); }, [&] { make(rare); });
        });
    });
    // Only what is boxed is opened, since an object may by now refer to itself.
    type.digest = plainHelper(objectType, int64Type, [boxed](MethodBuilder& reader) {
        digestUnlessNull(reader, [&] {
            for (const TypeId each : boxed) {
                if (!isNumber(each)) {
                    continue;
                }
                const Label other = reader.newLabel();
                reader.emit(Op::Ldarg, 0);
                reader.emit(Op::Isinst, each);
                reader.emit(Op::Brfalse, other);
                reader.emit(Op::Ldarg, 0);
                reader.emit(Op::UnboxAny, each);
                reader.digest(each);
                reader.emit(Op::Ret);
                reader.place(other);
            }
            reader.constant(int64Type, -2);
        });
    });
    return program.palette.define(std::move(type));
}

} // namespace jitquake::generator
