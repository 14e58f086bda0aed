// Breaks modules at random.
#include "tests/il/verify/damage.h"

#include <functional>

namespace jitquake::il {
namespace {

class Vandal {
  public:
    Vandal(Module& module, std::mt19937& random) : module_(module), random_(random) {}

    void strike() {
        const std::size_t choice = below(10);
        if (choice == 0) {
            oneOf({[&] { edit(module_.definitions, any(module_.classes)); },
                   [&] { module_.entryPoint = any(module_.methods); },
                   [&] { damage(existing(module_.fields)); }});
        } else if (choice < 4) {
            damage(existing(module_.classes));
        } else if (choice < 6) {
            damage(existing(module_.methods));
        } else {
            damage(longerBody());
        }
    }

  private:
    std::uint32_t below(std::size_t bound) { return bound == 0 ? 0 : random_() % bound; }
    /// Nearly always below `size`.
    std::uint32_t around(std::size_t size) { return below(16) == 0 ? random_() : below(size + 1); }

    void oneOf(std::initializer_list<std::function<void()>> actions) {
        actions.begin()[below(actions.size())]();
    }

    template <class Id, class Item> Id any(const Pool<Id, Item>& pool) {
        return Id{around(pool.size())};
    }
    template <class Id, class Item> Item& existing(Pool<Id, Item>& pool) {
        return pool[Id{below(pool.size())}];
    }

    template <class Item> void edit(std::vector<Item>& list, const Item& item) {
        const auto place = list.begin() + below(list.size());
        if (list.empty() || below(3) == 0) {
            list.insert(place, item);
        } else if (below(2) == 0) {
            list.erase(place);
        } else {
            *place = item;
        }
    }

    template <class Flags> void flip(Flags& flags) { flags ^= 1U << below(8 * sizeof(Flags)); }

    TypeId anyType() {
        if (below(3) != 0) {
            return TypeId{around(module_.types.size())};
        }
        Type type{.kind = static_cast<TypeKind>(0x0F + below(0x12)),
                  .index = around(module_.classes.size())};
        for (std::size_t count = below(3); count > 0; --count) {
            type.parts.push_back(anyType());
        }
        return module_.types.intern(type);
    }

    MethodRefId anyMethodRef() {
        if (below(2) == 0) {
            return MethodRefId{around(module_.methodRefs.size())};
        }
        MethodRef reference{any(module_.methods), anyType()};
        edit(below(2) == 0 ? reference.typeArguments : reference.variableArguments, anyType());
        return module_.methodRefs.intern(reference);
    }

    Body& longerBody() {
        Body* longest = &spare_;
        for (int draw = 0; draw < 16; ++draw) {
            std::optional<Body>& body = existing(module_.methods).body;
            if (body && body->code.size() >= longest->code.size()) {
                longest = &*body;
            }
        }
        return *longest;
    }

    void damage(Field& field) {
        oneOf({[&] { field.type = anyType(); }, [&] { field.owner = any(module_.classes); },
               [&] { field.offset = around(16); }, [&] { flip(field.flags); },
               [&] { field.isReference = !field.isReference; }});
    }

    void damage(Class& victim) {
        oneOf({[&] { victim.base = anyType(); }, [&] { victim.base.reset(); },
               [&] { victim.enclosing = any(module_.classes); },
               [&] { victim.scope = any(module_.scopes); }, [&] { victim.scope.reset(); },
               [&] { victim.category = static_cast<Category>(below(4)); },
               [&] { flip(victim.flags); }, [&] { edit(victim.interfaces, {anyType()}); },
               [&] { edit(victim.fields, any(module_.fields)); },
               [&] { edit(victim.methods, any(module_.methods)); },
               [&] { edit(victim.overrides, {anyMethodRef(), anyMethodRef()}); },
               [&] { edit(victim.attributes, {anyMethodRef()}); },
               [&] { edit(victim.genericParameters, anyGenericParameter()); }});
    }

    GenericParameter anyGenericParameter() {
        return {.flags = static_cast<std::uint16_t>(below(16)), .constraints = {{anyType()}}};
    }

    void damage(Method& method) {
        Signature& signature = method.signature;
        oneOf({[&] { method.owner = any(module_.classes); }, [&] { method.owner.reset(); },
               [&] { method.isReference = !method.isReference; }, [&] { flip(method.flags); },
               [&] { flip(signature.convention); }, [&] { signature.genericArity = around(2); },
               [&] { signature.result = anyType(); },
               [&] { edit(signature.parameters, anyType()); },
               [&] { edit(method.genericParameters, anyGenericParameter()); },
               [&] { method.body = Body(longerBody()); }});
    }

    Instruction anyInstruction(const Body& body) {
        const auto drawn = static_cast<Op>(below(256));
        Instruction instruction(drawn < Op::Label ? info(drawn).general : Op::Label);
        switch (info(instruction.op).operand) {
        case OperandKind::Method:
            return {instruction.op, anyMethodRef()};
        case OperandKind::Field:
            return {instruction.op, module_.fieldRefs.intern({any(module_.fields), anyType()})};
        case OperandKind::Type:
        case OperandKind::Signature:
            return {instruction.op, anyType()};
        default:
            instruction.op = below(64) == 0 ? drawn : instruction.op;
            instruction.token = static_cast<TokenKind>(below(4));
            instruction.operand = static_cast<std::int32_t>(around(body.labelCount + 2));
            return instruction;
        }
    }

    void damage(Body& body) {
        const auto label = [&] { return Label{around(body.labelCount)}; };
        const auto copy = [&] {
            return body.code.empty() ? Instruction() : body.code[below(body.code.size())];
        };
        oneOf({[&] { edit(body.code, anyInstruction(body)); }, [&] { edit(body.code, copy()); },
               [&] { edit(body.code, {Op::Brtrue, label()}); },
               [&] { edit(body.code, {Op::Label, body.newLabel()}); },
               [&] { edit(body.locals, anyType()); }, [&] { body.zeroLocals = !body.zeroLocals; },
               [&] { edit(body.switches, {label(), label()}); },
               [&] {
                   edit(body.regions, {static_cast<HandlerKind>(below(5)), label(), label(),
                                       label(), label(), label(), anyType()});
               }});
    }

    Module& module_;
    std::mt19937& random_;
    Body spare_;
};

} // namespace

void damageAtRandom(Module& module, std::mt19937& random) { Vandal(module, random).strike(); }

} // namespace jitquake::il
