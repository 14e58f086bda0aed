// Polymorphic recursion: rings of generic methods and types in which each link calls the next on a
// larger type argument. Fuel stops the program after a few links; nothing stops an inliner.
#include "generator/families/type_wrappers.h"
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// Where a link's type argument lives, and how the link is called.
enum class LinkKind : std::uint8_t {
    GenericMethod,
    StaticOfClass,
    InstanceOfStruct,
    InstanceOfClass,
    Virtual,
    GenericVirtual,
    Constrained,
    Constructor,
};

struct Link {
    LinkKind kind;
    ClassId owner{};
    MethodId method{};
    MethodId constructor{};
    MethodId slot{}; ///< The virtual or interface method that `method` implements.
    FieldId result{};

    [[nodiscard]] bool isGenericMethod() const {
        return kind == LinkKind::GenericMethod || kind == LinkKind::GenericVirtual;
    }
};

/// The largest instantiation that a program really runs on, in types.
constexpr int largestLiveComplexity = 100;
constexpr Cost linkCost{40, 512};
const Variable fuelOfStatic{true, 0, int32Type};
const Variable fuelOfInstance{true, 1, int32Type};

Signature stepSignature(bool hasThis, bool isGeneric) {
    return {.convention = hasThis ? convention::hasThis : std::uint8_t{0},
            .genericArity = isGeneric ? 1U : 0U,
            .result = int32Type,
            .parameters = {int32Type}};
}

/// Makes the link's method implement one of a new interface.
MethodId implementInterface(ProgramBuilder& program, const Link& link) {
    Module& module = program.module;
    const ClassId interface = program.defineInterface();
    module.classes[link.owner].interfaces.push_back({module.types.named(interface)});

    const MethodId slot =
        program.defineMethod(interface, Signature(module.methods[link.method].signature), 0);
    module.methods[slot].name = module.methods[link.method].name;
    module.methods[slot].flags |=
        method_flag::isVirtual | method_flag::newSlot | method_flag::isAbstract;
    module.methods[link.method].flags |= method_flag::isVirtual | method_flag::newSlot;
    return slot;
}

Link declareLink(ProgramBuilder& program, LinkKind kind, std::uint16_t hint) {
    using enum LinkKind;
    Link link{kind};
    const bool isStruct = kind == InstanceOfStruct || kind == Constrained || kind == Constructor;
    link.owner = kind == GenericMethod ? program.mainClass
                 : isStruct            ? program.defineStruct("G", 1)
                                       : program.defineClass("G", link.isGenericMethod() ? 0 : 1);
    if (kind == Constructor) {
        link.result = program.defineField(link.owner, int32Type);
        link.method = program.declareConstructor(link.owner, {int32Type}, hint);
        return link;
    }
    const bool hasThis = kind != GenericMethod && kind != StaticOfClass;
    link.method =
        program.defineMethod(link.owner, stepSignature(hasThis, link.isGenericMethod()), hint);
    if (hasThis && !isStruct) {
        link.constructor = program.defineDefaultConstructor(link.owner);
    }
    link.slot = link.method;
    if (kind == Constrained ||
        ((kind == Virtual || kind == GenericVirtual) && program.choices.oneIn(2))) {
        link.slot = implementInterface(program, link);
    } else if (kind == Virtual || kind == GenericVirtual) {
        program.module.methods[link.method].flags |= method_flag::isVirtual | method_flag::newSlot;
    }
    return link;
}

/// Pushes the result of `link` on `argument`.
void callLink(MethodBuilder& caller, const Link& link, TypeId argument,
              const MethodBuilder::Code& pushFuel) {
    using enum LinkKind;
    Module& module = caller.program.module;
    const std::vector<TypeId> arguments{argument};
    const TypeId owner = link.isGenericMethod() ? module.types.named(link.owner)
                                                : module.types.named(link.owner, arguments);
    if (link.kind == Constructor) {
        pushFuel();
        caller.emit(Op::Newobj, module.methodRefs.intern({link.method, owner}));
        caller.emit(Op::Ldfld, module.fieldRefs.intern({link.result, owner}));
        return;
    }
    const bool isStatic = link.kind == GenericMethod || link.kind == StaticOfClass;
    if (link.kind == InstanceOfStruct || link.kind == Constrained) {
        const Variable self = caller.newLocal(owner);
        caller.address(self);
        caller.emit(Op::Initobj, owner);
        caller.address(self);
    } else if (!isStatic) {
        caller.emit(Op::Newobj, module.methodRefs.intern({link.constructor, owner}));
    }
    pushFuel();
    if (link.kind == Constrained) {
        caller.emit(Op::Constrained, owner);
    }
    const TypeId slotOwner =
        link.slot == link.method ? owner : module.types.named(*module.methods[link.slot].owner);
    caller.emit(
        isStatic || link.kind == InstanceOfStruct ? Op::Call : Op::Callvirt,
        module.methodRefs.intern(
            {link.slot, slotOwner, link.isGenericMethod() ? arguments : std::vector<TypeId>()}));
}

/// Pushes an `int32` that takes the exact type argument to compute.
void useTypeArgument(MethodBuilder& link, TypeId argument) {
    switch (link.choices.below(3)) {
    case 0:
        link.constant(int32Type, 1);
        link.emit(Op::Newarr, argument);
        link.emit(Op::Ldlen);
        link.emit(Op::ConvI4);
        return;
    case 1: {
        const Variable value = link.newLocal(argument);
        link.address(value);
        link.emit(Op::Initobj, argument);
        link.load(value);
        link.emit(Op::Box, argument);
        break;
    }
    default:
        link.emit(Op::Ldstr, link.program.module.strings.intern(u"probe"));
        link.emit(Op::Isinst, argument);
    }
    link.emit(Op::Ldnull);
    link.emit(Op::CgtUn);
}

struct Ring {
    std::vector<Link> links;
    std::vector<TypeWrapper> wrappers;
    bool multipliesSize = false;
    int oneBusyIn = 1; ///< How many links do more than call the next.
};

Cost writeLink(MethodBuilder& caller, const Ring& ring, std::size_t index) {
    ProgramBuilder& program = caller.program;
    TypePool& types = program.module.types;
    const Link& link = ring.links[index];
    const bool hasThis = program.module.methods[link.method].signature.hasThis();
    const Variable fuel = hasThis ? fuelOfInstance : fuelOfStatic;
    const TypeId own = link.isGenericMethod() ? types.methodVariable(0) : types.classVariable(0);
    MethodBuilder body(caller, link.method, 1);

    const auto returnPushedBy = [&](const MethodBuilder::Code& push) {
        if (link.kind == LinkKind::Constructor) {
            body.emit(Op::Ldarg, 0);
        }
        push();
        if (link.kind == LinkKind::Constructor) {
            const TypeId self = types.named(link.owner, {own});
            body.emit(Op::Stfld, program.module.fieldRefs.intern({link.result, self}));
        }
        body.emit(Op::Ret);
    };

    const Label bottom = body.newLabel();
    body.load(fuel);
    body.emit(Op::Brfalse, bottom);
    returnPushedBy([&] {
        const TypeId wrapped = program.choices.among(ring.wrappers).wrap(types, own);
        callLink(body, ring.links[(index + 1) % ring.links.size()], wrapped, [&] {
            body.load(fuel);
            body.constant(int32Type, 1);
            body.emit(Op::Sub);
        });
        if (program.choices.oneIn(ring.oneBusyIn)) {
            if (!ring.multipliesSize && program.choices.oneIn(2)) {
                useTypeArgument(body, own);
            } else {
                body.expression(int32Type);
            }
            body.emit(Op::Add);
        }
    });
    body.place(bottom);
    returnPushedBy([&] { body.constant(int32Type, program.choices.between(0, 100)); });
    return body.finish();
}

Ring declareRing(ProgramBuilder& program) {
    Choices& choices = program.choices;
    Ring ring;
    ring.multipliesSize = choices.oneIn(8);
    ring.oneBusyIn = choices.scaled(1, 16);
    for (int left = choices.oneIn(3) ? 2 : 1; left > 0; --left) {
        ring.wrappers.push_back(drawWrapper(program, ring.multipliesSize));
    }
    const auto drawKind = [&] {
        const auto last = choices.oneIn(3) ? LinkKind::StaticOfClass : LinkKind::Constructor;
        return static_cast<LinkKind>(choices.between(0, static_cast<int>(last)));
    };
    // A ring of like links is the harder one to inline safely: nothing in it stops the inliner.
    const bool isMixed = choices.oneIn(3);
    const LinkKind kind = drawKind();
    const std::uint16_t hint = program.inliningHint();
    for (int left = program.extent(1, 4, ring.multipliesSize ? 12 : 31); left > 0; --left) {
        const LinkKind linkKind = isMixed ? drawKind() : kind;
        ring.links.push_back(
            declareLink(program, linkKind, isMixed ? program.inliningHint() : hint));
    }
    return ring;
}

bool ringCall(MethodBuilder& method, TypeId type) {
    if (!method.mayDefineMethods()) {
        return false;
    }
    const Ring ring = declareRing(method.program);
    Cost dearest = linkCost;
    for (std::size_t index = 0; index < ring.links.size(); ++index) {
        const Cost cost = writeLink(method, ring, index);
        dearest = {std::max(dearest.steps, cost.steps),
                   std::max(dearest.stackBytes, cost.stackBytes)};
    }

    const int places = std::ranges::max(ring.wrappers, {}, &TypeWrapper::places).places();
    const auto costOf = [&](std::uint64_t fuel) {
        return Cost{dearest.steps * (fuel + 1), dearest.stackBytes * (fuel + 1)};
    };
    std::uint64_t fuel = 0;
    for (int left = method.choices.between(0, 4), complexity = places;
         left > 0 && complexity <= largestLiveComplexity && method.meter.canCall(costOf(fuel + 1));
         --left, complexity *= places) {
        ++fuel;
    }
    method.meter.addCall(costOf(fuel));
    callLink(method, ring.links.front(), drawSeedType(method.program), [&] {
        method.constant(int32Type, static_cast<std::int64_t>(fuel));
        if (!method.choices.oneIn(4)) {
            method.emit(Op::Ldsfld, method.program.zero);
            method.emit(Op::Add);
        }
    });
    method.convert(int32Type, type);
    return true;
}

bool ringStatement(MethodBuilder& method) {
    if (!ringCall(method, int32Type)) {
        return false;
    }
    method.consume(int32Type);
    return true;
}

} // namespace

Family genericsFamily() { return {"generics", {{8, ringStatement}}, {{2, ringCall}}}; }

} // namespace jitquake::generator
