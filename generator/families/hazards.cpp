// Operands that throw different exceptions, often several at once, in any shape of any family. What
// is caught, and which side effects came before, shows whether the JIT kept them in order.
#include "generator/families/callees.h"
#include "generator/families/induction.h"
#include "generator/families/sequences.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::size_t usualOperands = 6;

/// The body of a method, and the parameters that it gains for its hazards. Nothing writes to them,
/// so in a loop each hazard is invariant.
class HazardWriter {
  public:
    explicit HazardWriter(MethodBuilder& method) : method_(method), choices_(method.choices) {}

    void write() {
        const auto statements = [&] {
            method_.recklessly([&](TypeId type) { push(type); },
                               [&] {
                                   for (int left = choices_.between(1, 3); left > 0; --left) {
                                       statement();
                                   }
                               });
        };
        if (choices_.oneIn(3)) {
            writeShortLoop(method_, [&] { pushSmall(); }, statements);
        } else {
            statements();
        }
        method_.returnValue();
    }

  private:
    Variable operand(TypeId type) {
        const Variable* old =
            choices_.amongThose(operands_, [&](const Variable& each) { return each.type == type; });
        if (old != nullptr && (operands_.size() >= usualOperands || choices_.oneIn(3))) {
            return *old;
        }
        std::vector<TypeId>& parameters =
            method_.program.module.methods[method_.id].signature.parameters;
        parameters.push_back(type);
        return operands_.emplace_back(
            Variable{true, static_cast<std::uint32_t>(parameters.size() - 1), type});
    }

    void pushSmall() { method_.load(operand(int32Type)); }

    void pushInteger() {
        switch (choices_.below(4)) {
        case 0:
        case 1:
            pushSmall();
            pushSmall();
            method_.emit(choices_.among({Op::Div, Op::Div, Op::Rem, Op::DivUn, Op::RemUn}));
            break;
        case 2:
            pushSmall();
            pushSmall();
            method_.emit(Op::SubOvfUn);
            break;
        default:
            pushSmall();
            method_.emit(Op::Dup);
            method_.addToChecksum(int32Type);
        }
    }

    void push(TypeId type) {
        if (isNumber(type) && !choices_.oneIn(3)) {
            pushInteger();
            method_.convert(int32Type, type);
        } else if (choices_.oneIn(3)) {
            method_.load(operand(method_.program.addressType(type)));
            method_.emit(method_.placeAt(type).load);
        } else {
            const Variable array = operand(defineArray(method_.program, type));
            method_.emit(elementAt(method_, array, [&] { pushSmall(); }).load);
        }
    }

    /// The JIT knows the class of such an array, and perhaps its length.
    void storeInNewArray() {
        const TypeId array = defineArray(method_.program, method_.program.storableType());
        method_.fresh(array);
        const Variable held = method_.spill(array);
        method_.assign(elementAt(method_, held, [&] {
            pushSmall();
            method_.constant(int32Type, choices_.between(0, 3));
            method_.emit(Op::Shl);
        }));
        method_.load(held);
        method_.addToChecksum(array);
    }

    void passToCallee() {
        const Callee callee = drawCallee(method_, int32Type);
        if (method_.meter.canCall(callee.cost)) {
            method_.call(callee);
            method_.consume(int32Type);
        }
    }

    void statement() {
        if (choices_.oneIn(6)) {
            storeInNewArray();
        } else if (choices_.oneIn(5) && method_.mayDefineMethods()) {
            passToCallee();
        } else if (choices_.oneIn(3)) {
            const TypeId type = method_.program.integerType();
            push(type);
            method_.consume(type);
        } else if (const auto place = choices_.oneIn(2)
                                          ? method_.drawPlace({&ValueType::isStorable})
                                          : std::nullopt) {
            method_.assign(*place);
        } else {
            method_.statement();
        }
    }

    MethodBuilder& method_;
    Choices& choices_;
    std::vector<Variable> operands_;
};

/// From 0 to 3, an array that is null or no longer than that, or an address that may be null, as
/// the caller's variables have it.
void pushOperand(MethodBuilder& method, TypeId type) {
    method.load(method.variable(int32Type));
    method.constant(int32Type, method.choices.between(0, 2));
    method.emit(Op::Shr);
    method.constant(int32Type, method.choices.among({1, 2, 3, 3}));
    method.emit(Op::And);
    if (method.program.palette[type].sort == Sort::Address) {
        method.constant(int32Type, 0);
        method.either(Op::BneUn, [&] { method.fresh(type); }, [&] { method.nullAddress(); });
    } else if (type != int32Type) {
        method.constant(int32Type, method.choices.among({0, 1}));
        method.emit(Op::Sub);
        method.make(type);
    }
}

bool hazardousCall(MethodBuilder& method) {
    ProgramBuilder& program = method.program;
    if (!method.mayDefineMethods() || !method.meter.canCall(throwCost)) {
        return false;
    }
    Signature signature{.result = program.integerType()};
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        signature.parameters.push_back(program.variableType());
    }
    const Callee callee = method.defineCallee(
        signature, method.choices.oneIn(4) ? program.inliningHint() : impl_flag::noInlining,
        [](MethodBuilder& body) { HazardWriter(body).write(); });
    const Cost cost{callee.cost.steps + throwCost.steps,
                    callee.cost.stackBytes + throwCost.stackBytes};
    if (!method.meter.canCall(cost)) {
        return false;
    }
    const auto [start, handler, end] =
        std::array{method.newLabel(), method.newLabel(), method.newLabel()};
    const TypeId exception = program.libraryClass("System.Exception");
    method.place(start);
    const std::vector<TypeId> parameters = program.signatureOf(callee.method).parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        index < signature.parameters.size() ? method.leaf(parameters[index])
                                            : pushOperand(method, parameters[index]);
    }
    method.callWithPushedArguments({callee.method, cost});
    method.consume(signature.result);
    method.emit(Op::Leave, end);
    method.place(handler);
    method.printClass();
    method.emit(Op::Leave, end);
    method.place(end);
    method.addRegion({.tryStart = start,
                      .tryEnd = handler,
                      .handlerStart = handler,
                      .handlerEnd = end,
                      .caught = exception});
    return true;
}

} // namespace

Family hazardsFamily() { return {.name = "hazards", .statements = {{8, hazardousCall}}}; }

} // namespace jitquake::generator
