// Exception handling: catch, filter, finally and fault, nested in any way.
#include "generator/families/callees.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::array<std::string_view, 6> exceptionClasses{
    "System.IndexOutOfRangeException", "System.NullReferenceException",
    "System.ArithmeticException",      "System.OverflowException",
    "System.DivideByZeroException",    "System.InvalidCastException"};

Label placeNewLabel(MethodBuilder& method) {
    const Label label = method.newLabel();
    method.place(label);
    return label;
}

void throwSomething(MethodBuilder& method) {
    method.choices.oneIn(12) ? method.emit(Op::Ldnull)
                             : pushException(method, method.choices.among(exceptionClasses));
    method.emit(Op::Throw);
}

/// Takes the exception off the stack, and perhaps lets its type matter.
void takeException(MethodBuilder& method) {
    if (method.choices.oneIn(2)) {
        method.emit(Op::Pop);
        return;
    }
    method.emit(Op::Isinst, method.program.libraryClass(method.choices.among(exceptionClasses)));
    method.emit(Op::Ldnull);
    method.emit(Op::CgtUn);
    method.consume(int32Type);
}

HandlerKind drawKind(Choices& choices) {
    using enum HandlerKind;
    return choices.among({Catch, Catch, Catch, Filter, Filter, Finally, Finally, Fault});
}

/// Regions that begin together, and their handlers.
class TryWriter {
  public:
    explicit TryWriter(MethodBuilder& method)
        : method_(method), choices_(method.choices), after_(method.newLabel()) {}

    void write() {
        if (choices_.oneIn(2)) {
            method_.constant(int32Type, 1);
            stage_ = method_.spill(int32Type);
        }
        writeTry(choices_.among({1, 1, 1, 2, 2, 3}));
        method_.place(after_);
        showStage();
    }

  private:
    void maySetStage() {
        if (stage_ && !choices_.oneIn(3)) {
            method_.constant(int32Type, choices_.between(1, 2));
            method_.store(*stage_);
        }
    }

    void showStage() {
        if (stage_) {
            method_.load(*stage_);
            method_.consume(int32Type);
        }
    }

    void writeTry(int depth) {
        ExceptionRegion region{.kind = drawKind(choices_), .tryStart = placeNewLabel(method_)};
        method_.inside(Region::Try, [&] {
            if (depth > 1) {
                writeTry(depth - 1);
                return;
            }
            method_.block();
            maySetStage();
            choices_.oneIn(stage_ ? 3 : 6) ? throwSomething(method_)
                                           : method_.emit(Op::Leave, after_);
        });
        region.tryEnd = placeNewLabel(method_);
        writeHandler(region);
        while (region.kind <= HandlerKind::Filter && choices_.oneIn(6)) {
            region.kind = choices_.among({HandlerKind::Catch, HandlerKind::Filter});
            writeHandler(region);
        }
    }

    void writeHandler(ExceptionRegion region) {
        if (region.kind == HandlerKind::Filter) {
            region.filterStart = placeNewLabel(method_);
            method_.inside(Region::Finally, [&] { writeFilter(); });
        }
        region.handlerStart = placeNewLabel(method_);
        if (region.kind == HandlerKind::Catch) {
            region.caught = method_.program.libraryClass(
                choices_.oneIn(2) ? "System.Exception" : choices_.among(exceptionClasses));
        }
        if (region.kind == HandlerKind::Catch || region.kind == HandlerKind::Filter) {
            method_.inside(Region::Catch, [&] { writeCatch(); });
        } else {
            method_.inside(Region::Finally, [&] { writeFinally(); });
        }
        region.handlerEnd = placeNewLabel(method_);
        method_.addRegion(region);
    }

    void writeFilter() {
        takeException(method_);
        maySetStage();
        if (choices_.oneIn(2)) {
            method_.effect();
        }
        if (choices_.oneIn(3)) {
            method_.constant(int32Type, 1);
        } else {
            method_.expression(int32Type);
            method_.leaf(int32Type);
            method_.emit(choices_.among({Op::Clt, Op::Cgt, Op::CgtUn}));
        }
        method_.emit(Op::Endfilter);
    }

    void writeCatch() {
        takeException(method_);
        showStage();
        maySetStage();
        method_.block(2);
        if (choices_.oneIn(8)) {
            const Label stay = method_.newLabel();
            method_.jumpIf(stay);
            method_.emit(Op::Rethrow);
            method_.place(stay);
        }
        method_.emit(Op::Leave, after_);
    }

    void writeFinally() {
        maySetStage();
        if (!choices_.oneIn(8)) {
            method_.block(2);
        }
        method_.emit(Op::Endfinally);
    }

    MethodBuilder& method_;
    Choices& choices_;
    Label after_;
    /// Takes few values, so that a store looks redundant if the JIT misses a path among the
    /// regions.
    std::optional<Variable> stage_;
};

bool tryStatement(MethodBuilder& method) {
    if (!method.meter.canCall(throwCost)) {
        return false;
    }
    method.meter.addCall(throwCost);
    method.meter.addRoom(throwCost.stackBytes / 2);
    TryWriter(method).write();
    return true;
}

bool conditionalThrow(MethodBuilder& method) {
    if (!method.isInside(Region::Try) && !method.dares()) {
        return false;
    }
    const Label stay = method.newLabel();
    method.jumpIf(stay);
    throwSomething(method);
    method.place(stay);
    return true;
}

/// A call that the JIT knows never returns.
bool throwHelper(MethodBuilder& method) {
    if (!method.mayDefineMethods() || (!method.isInside(Region::Try) && !method.dares())) {
        return false;
    }
    const Callee thrower = method.defineCallee({.parameters = {int32Type}}, 0, throwSomething);
    for (int left = method.choices.between(1, 3); left > 0; --left) {
        const Label stay = method.newLabel();
        method.jumpIf(stay);
        method.jumpIf(stay);
        method.call(thrower);
        method.place(stay);
    }
    return true;
}

} // namespace

Family exceptionsFamily() {
    return {.name = "exceptions",
            .statements = {{20, tryStatement}, {6, conditionalThrow}, {2, throwHelper}}};
}

} // namespace jitquake::generator
