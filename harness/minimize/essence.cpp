#include "harness/minimize/essence.h"

#include "generator/edit/code_shape.h"
#include "generator/edit/framework.h"
#include "generator/numbers.h"
#include "harness/finding/traits.h"
#include "harness/minimize/reduce.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::string_view hidingClass = "<Hidden>";

struct Place {
    MethodId method{};
    std::size_t index = 0;
};

bool isHidingClass(const Module& module, ClassId id) {
    return module.classes[id].name == hidingClass;
}

std::vector<Place> placesToHide(const Module& module) {
    std::vector<Place> places;
    generator::forEachBody(module, [&](MethodId id, const Body& body) {
        for (std::size_t index = 0; index < body.code.size(); ++index) {
            const Instruction& each = body.code[index];
            if (!isHidingClass(module, *module.methods[id].owner) &&
                givesTrait(module, body, each) && info(each.op).flow == Flow::Next &&
                each.op != Op::Localloc && stackEffect(module, module.methods[id], each).pops > 0) {
                places.push_back({id, index});
            }
        }
    });
    return places;
}

/// A method that does just that instruction. The stack does not tell the width of a float.
std::optional<Method> helperFor(Module& module, Place place, TypeId floatType) {
    const generator::CodeShape shape(module, place.method);
    const Method& caller = module.methods[place.method];
    const std::vector<Instruction>& code = caller.body->code;
    const StackEffect effect = stackEffect(module, caller, code[place.index]);
    const StackTypes& before = shape.stackBefore(place.index);
    if (!before || place.index + 1 == code.size() || !shape.stackBefore(place.index + 1)) {
        return std::nullopt;
    }
    const auto stored = [&](TypeId type) {
        return type == generator::float64Type ? floatType : type;
    };
    Method helper{.name = fmt::format("M{}", module.methods.size()),
                  .flags = method_flag::isPublic | method_flag::isStatic,
                  .implFlags = impl_flag::noInlining | impl_flag::noOptimization,
                  .body = Body()};
    helper.signature.result =
        effect.pushes > 0 ? stored(shape.stackBefore(place.index + 1)->back()) : voidType;
    std::vector<Instruction>& own = helper.body->code;
    for (const TypeId type : std::span(*before).last(static_cast<std::size_t>(effect.pops))) {
        own.emplace_back(Op::Ldarg, std::ssize(helper.signature.parameters));
        helper.signature.parameters.push_back(stored(type));
    }
    // A null has no type to be passed as.
    std::optional<CodeRange> operand = shape.expressionBefore(place.index);
    for (auto load = own.rbegin(); load != own.rend() && operand; ++load) {
        if (code[operand->end - 1].op == Op::Ldnull) {
            *load = Instruction(Op::Ldnull);
        }
        operand = shape.expressionBefore(operand->begin);
    }
    own.insert(own.end(), {code[place.index], Instruction(Op::Ret)});
    return helper;
}

bool tryHiding(Gate& gate, Place place, TypeId floatType) {
    const std::optional<Method> helper = helperFor(gate.current(), place, floatType);
    return helper && tryEdit(gate, [&](Draft& draft) {
               Module& module = draft.module;
               const ClassId owner =
                   isHidingClass(module, module.definitions.back())
                       ? module.definitions.back()
                       : module.define(Class{.name = std::string(hidingClass),
                                             .base = module.types.named(generator::frameworkClass(
                                                 module, "System.Object", Category::Reference))});
               const MethodRefId call = module.methodRefs.intern(
                   {.method = module.define(owner, *helper), .owner = module.types.named(owner)});
               module.methods[place.method].body->code[place.index] = {Op::Call, call};
           });
}

} // namespace

Module essenceOf(Gate& gate) {
    std::vector<Place> places = placesToHide(gate.current());
    for (std::size_t next = 0; next < places.size() && !gate.isOutOfTime();) {
        if (tryHiding(gate, places[next], generator::float64Type) ||
            tryHiding(gate, places[next], generator::float32Type)) {
            places = placesToHide(gate.current());
        } else {
            ++next;
        }
    }
    Module essence = gate.current();
    std::erase_if(essence.definitions, [&](ClassId id) { return isHidingClass(essence, id); });
    return essence;
}

} // namespace jitquake::harness
