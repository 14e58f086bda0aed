// Exception handling: catch, filter, finally and fault, nested in any way.
#include "generator/families/callees.h"

namespace jitquake::generator {
namespace {

using namespace il;

/// Throwing takes microseconds, and a handler runs on top of the frames that threw.
constexpr Cost throwCost{1500, 24 << 10};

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

void writeFilter(MethodBuilder& method) {
    method.inside(Region::Finally, [&] {
        takeException(method);
        if (method.choices.oneIn(2)) {
            method.effect();
        }
        if (method.choices.oneIn(3)) {
            method.constant(int32Type, 1);
        } else {
            method.expression(int32Type);
            method.leaf(int32Type);
            method.emit(method.choices.among({Op::Clt, Op::Cgt, Op::CgtUn}));
        }
        method.emit(Op::Endfilter);
    });
}

void writeCatch(MethodBuilder& method, Label after) {
    method.inside(Region::Catch, [&] {
        takeException(method);
        method.block(2);
        if (method.choices.oneIn(8)) {
            const Label stay = method.newLabel();
            method.jumpIf(stay);
            method.emit(Op::Rethrow);
            method.place(stay);
        }
        method.emit(Op::Leave, after);
    });
}

void writeHandler(MethodBuilder& method, ExceptionRegion region, Label after) {
    if (region.kind == HandlerKind::Filter) {
        region.filterStart = placeNewLabel(method);
        writeFilter(method);
    }
    region.handlerStart = placeNewLabel(method);
    if (region.kind == HandlerKind::Catch) {
        region.caught = method.program.libraryClass(
            method.choices.oneIn(2) ? "System.Exception" : method.choices.among(exceptionClasses));
    }
    if (region.kind == HandlerKind::Catch || region.kind == HandlerKind::Filter) {
        writeCatch(method, after);
    } else {
        method.inside(Region::Finally, [&] {
            if (!method.choices.oneIn(8)) {
                method.block(2);
            }
        });
        method.emit(Op::Endfinally);
    }
    region.handlerEnd = placeNewLabel(method);
    method.addRegion(region);
}

HandlerKind drawKind(Choices& choices) {
    using enum HandlerKind;
    return choices.among({Catch, Catch, Catch, Filter, Finally, Finally, Fault});
}

/// Writes `depth` regions that begin together, and leave for `after`.
void writeTry(MethodBuilder& method, int depth, Label after) {
    Choices& choices = method.choices;
    ExceptionRegion region{.kind = drawKind(choices), .tryStart = placeNewLabel(method)};
    method.inside(Region::Try, [&] {
        if (depth > 1) {
            writeTry(method, depth - 1, after);
            return;
        }
        method.block();
        choices.oneIn(6) ? throwSomething(method) : method.emit(Op::Leave, after);
    });
    region.tryEnd = placeNewLabel(method);
    writeHandler(method, region, after);
    while (region.kind <= HandlerKind::Filter && choices.oneIn(6)) {
        region.kind = choices.among({HandlerKind::Catch, HandlerKind::Filter});
        writeHandler(method, region, after);
    }
}

bool tryStatement(MethodBuilder& method) {
    if (!method.meter.canCall(throwCost)) {
        return false;
    }
    method.meter.addCall(throwCost);
    method.meter.addRoom(throwCost.stackBytes / 2);
    const Label after = method.newLabel();
    writeTry(method, method.choices.among({1, 1, 1, 2, 2, 3}), after);
    method.place(after);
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
