// Counted loops of every direction, step, width, signedness and limit. Each ends because its
// trips were counted here, or its bounds are small, or it runs off an array, or it burns fuel.
#include "generator/families/induction.h"
#include "generator/families/sequences.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int mostTrips = 40;

struct Header {
    Variable counter;
    MethodBuilder::Code pushStart;
    MethodBuilder::Code pushLimit;
    Op staysWhile = Op::Blt;
    std::int64_t step = 1;
    int trips = 16;
    bool isIndex = false;
    bool maySkip = false;          ///< The test holds for no counter that is past the limit.
    bool runsAtLeastOnce = false;  ///< So the first test may be left out.
    MethodBuilder::Code eachRound; ///< Comes first in the body. May jump to `end`.
    Label end{};
};

bool holds(Op branch, std::int64_t left, std::int64_t right) {
    const bool isUnsigned = branch >= Op::BneUn;
    const auto order = isUnsigned
                           ? static_cast<std::uint64_t>(left) <=> static_cast<std::uint64_t>(right)
                           : left <=> right;
    switch (branch) {
    case Op::Blt:
    case Op::BltUn:
        return std::is_lt(order);
    case Op::Ble:
    case Op::BleUn:
        return std::is_lteq(order);
    case Op::Bgt:
    case Op::BgtUn:
        return std::is_gt(order);
    case Op::Bge:
    case Op::BgeUn:
        return std::is_gteq(order);
    default:
        return std::is_neq(order) == (branch == Op::BneUn);
    }
}

Op mirrored(Op branch) {
    for (const auto& [one, other] : {std::pair(Op::Blt, Op::Bgt),
                                     {Op::Ble, Op::Bge},
                                     {Op::BltUn, Op::BgtUn},
                                     {Op::BleUn, Op::BgeUn}}) {
        if (branch == one || branch == other) {
            return branch == one ? other : one;
        }
    }
    return branch;
}

Op drawTest(Choices& choices, std::int64_t step) {
    const Op upward = choices.among(
        {Op::Blt, Op::Blt, Op::Blt, Op::Ble, Op::Ble, Op::BneUn, Op::BltUn, Op::BleUn});
    return step > 0 ? upward : mirrored(upward);
}

/// Further steps that the counter takes on some rounds.
void skipAhead(MethodBuilder& method, const Header& header) {
    const int times = method.affordableRounds(method.program.extent(1, 4, 30));
    method.repeated(std::max(times, 1), [&] {
        const auto [inRange, stay] = std::array{method.newLabel(), method.newLabel()};
        if (!method.choices.oneIn(3)) {
            method.load(header.counter);
            header.pushLimit();
            method.emit(header.staysWhile, inRange);
            method.emit(Op::Br, stay);
        }
        method.place(inRange);
        method.jumpIf(stay);
        method.increase(header.counter, header.step);
        method.place(stay);
    });
}

/// Gives each of the first rounds its own code, which may end the loop.
void switchOnCounter(MethodBuilder& method, const Header& header) {
    std::vector<Label> cases(static_cast<std::size_t>(method.choices.between(2, 5)));
    std::ranges::generate(cases, [&] { return method.newLabel(); });
    const Label end = method.newLabel();
    method.load(header.counter);
    method.convert(header.counter.type, int32Type);
    method.emitSwitch(cases);
    for (const Label label : cases) {
        method.emit(Op::Br, end);
        method.place(label);
        method.choices.oneIn(2) ? method.jumpIf(header.end) : method.effect();
    }
    method.place(end);
}

bool writeLoop(MethodBuilder& method, const Header& header) {
    Choices& choices = method.choices;
    if (method.affordableRounds(header.trips) < header.trips) {
        return false;
    }
    const auto [top, next, test] =
        std::array{method.newLabel(), method.newLabel(), method.newLabel()};
    const auto jumpIfStaying = [&, isMirrored = choices.oneIn(6)](Label target) {
        isMirrored ? header.pushLimit() : method.load(header.counter);
        isMirrored ? method.load(header.counter) : header.pushLimit();
        method.emit(isMirrored ? mirrored(header.staysWhile) : header.staysWhile, target);
    };
    const auto follower = choices.oneIn(4) ? std::optional(Follower(method)) : std::nullopt;
    header.pushStart();
    method.store(header.counter);
    const int form = choices.between(0, 5);
    if (header.runsAtLeastOnce && form < 3) {
        if (form == 0) { // It looks like the loop's own first test, and is not.
            method.jumpIf(header.end);
        }
    } else if (form == 3) {
        jumpIfStaying(top);
        method.emit(Op::Br, header.end);
    } else {
        method.emit(Op::Br, test);
    }
    method.place(top);
    method.looping(static_cast<std::uint64_t>(std::max(header.trips, 1)),
                   {header.counter, header.isIndex, {next, header.end}}, [&] {
                       if (header.eachRound) {
                           header.eachRound();
                       }
                       if (header.isIndex && choices.oneIn(10)) {
                           switchOnCounter(method, header);
                       } else {
                           method.block(header.eachRound ? 2 : 3);
                       }
                       method.place(next);
                       if (follower) {
                           follower->useAndStep();
                       }
                       if (header.maySkip && choices.oneIn(8)) {
                           skipAhead(method, header);
                       }
                       method.increase(header.counter, header.step);
                       method.place(test);
                       jumpIfStaying(top);
                   });
    method.place(header.end);
    return true;
}

Header newHeader(MethodBuilder& method, TypeId type) {
    Header header{.counter = method.newLocal(type), .end = method.newLabel()};
    header.step = drawStep(method.choices);
    header.staysWhile = drawTest(method.choices, header.step);
    return header;
}

TypeId counterType(MethodBuilder& method) {
    return method.choices.oneIn(4) ? method.program.palette.draw(Sort::Integer)->id : int32Type;
}

/// Known bounds, which may lie at the type's limits or across them.
bool constantLoop(MethodBuilder& method) {
    Choices& choices = method.choices;
    Header header = newHeader(method, counterType(method));
    const Number& stored = *numberOf(header.counter.type);
    const Number& compared = *numberOf(stored.onStack);
    const auto plus = [](std::int64_t left, std::int64_t right) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) +
                                         static_cast<std::uint64_t>(right));
    };
    header.isIndex = choices.oneIn(2);
    const std::int64_t span = header.isIndex
                                  ? choices.between(1, 7) * (header.step > 0 ? 1 : -1)
                                  : header.step * choices.scaled(1, 24) + choices.between(-1, 1);
    const std::int64_t anchor = header.isIndex ? 0 : method.program.integer(stored.type);
    const bool endsAtAnchor = header.isIndex ? header.step < 0 : choices.oneIn(2);
    const std::int64_t start = stored.truncate(endsAtAnchor ? plus(anchor, -span) : anchor);
    const std::int64_t limit = compared.truncate(plus(start, span));

    header.trips = 0;
    for (std::int64_t value = start; holds(header.staysWhile, compared.truncate(value), limit);
         value = stored.truncate(plus(value, header.step))) {
        if (++header.trips > mostTrips) {
            return false;
        }
    }
    header.runsAtLeastOnce = header.trips > 0;
    header.pushStart = [&] { method.constant(stored.type, start); };
    header.pushLimit = [&] { method.constant(stored.type, limit); };
    return writeLoop(method, header);
}

/// Counts between 0 and a limit that is known only to be small.
bool countTo(MethodBuilder& method, Header header, const MethodBuilder::Code& pushCount) {
    const TypeId type = header.counter.type;
    const int margin = method.choices.among({0, 0, 0, 1, 1, 2});
    const bool isInclusive = method.choices.oneIn(4);
    const auto pushHigh = [&, less = (header.step < 0 || isInclusive ? 1 : 0) +
                                     method.choices.among({0, 0, 0, 1, method.dares() ? -1 : 0})] {
        pushCount();
        if (less != 0) {
            method.constant(int32Type, less);
            method.emit(Op::Sub);
        }
        if (type != int32Type) {
            method.emit(numberOf(type)->convert);
        }
    };
    const auto pushLow = [&] { method.constant(type, margin); };
    header.isIndex = true;
    header.maySkip = true;
    if (header.step > 0) {
        header.pushStart = pushLow;
        header.pushLimit = pushHigh;
        header.staysWhile = isInclusive ? Op::Ble : Op::Blt;
    } else {
        header.pushStart = pushHigh;
        header.pushLimit = pushLow;
        header.staysWhile = isInclusive ? Op::Bgt : Op::Bge;
    }
    return writeLoop(method, header);
}

TypeId indexType(MethodBuilder& method) {
    return method.choices.oneIn(8) ? method.choices.among({int64Type, nativeIntType}) : int32Type;
}

std::optional<Variable> anySequence(MethodBuilder& method) {
    return chooseSequence(method, {anything, true});
}

/// Gives code that uses the element at the counter: the sequence's own, or that of one of its rows,
/// which it may then replace.
MethodBuilder::Code accessAtCounter(MethodBuilder& method, Variable sequence, Variable counter) {
    const auto pushCounter = [&method, counter] {
        method.load(counter);
        method.convert(counter.type, int32Type);
    };
    const TypeId row = method.program.palette[sequence.type].element;
    if (method.program.palette[row].indexing != Indexing::Array || method.choices.oneIn(4)) {
        return [=, &method] { touchElement(method, sequence, pushCounter); };
    }
    pushIndex(method, sequence);
    const auto pushRowIndex = [&method, index = method.spill(int32Type)] { method.load(index); };
    return [=, &method] {
        method.emit(elementAt(method, sequence, pushRowIndex).load);
        pushCounter();
        const Place element = elementPlace(method, row);
        method.emit(element.load);
        method.consume(onStack(element.type));
        if (method.choices.oneIn(3)) {
            method.assign(elementAt(method, sequence, pushRowIndex));
        }
    };
}

bool maskedLoop(MethodBuilder& method) {
    method.expression(int32Type);
    method.constant(int32Type, method.choices.among({3, 7, 7, 15}));
    method.emit(Op::And);
    const Variable count = method.spill(int32Type);
    Header header = newHeader(method, indexType(method));
    if (const auto sequence = method.choices.oneIn(2) ? anySequence(method) : std::nullopt) {
        header.eachRound = accessAtCounter(method, *sequence, header.counter);
    }
    countTo(method, header, [&] { method.load(count); });
    return true;
}

bool lengthLoop(MethodBuilder& method) {
    const auto sequence = anySequence(method);
    if (!sequence) {
        return false;
    }
    Header header = newHeader(method, indexType(method));
    if (!method.choices.oneIn(4)) {
        const auto other = method.choices.oneIn(4) ? anySequence(method) : std::nullopt;
        header.eachRound = accessAtCounter(method, other.value_or(*sequence), header.counter);
    }
    return countTo(method, header, [&] { pushLength(method, *sequence); });
}

/// Any start and any limit, either of which the body may change.
Header openHeader(MethodBuilder& method, TypeId type) {
    Header header = newHeader(method, type);
    const auto drawBound = [&]() -> MethodBuilder::Code {
        if (const auto sequence = method.choices.oneIn(4) ? anySequence(method) : std::nullopt) {
            return [&method, sequence, type] {
                pushLength(method, *sequence);
                method.convert(int32Type, onStack(type));
            };
        }
        if (method.choices.oneIn(4)) {
            return [&method, type, value = method.program.integer(type)] {
                method.constant(type, value);
            };
        }
        return [&method, bound = method.variable(onStack(type))] { method.load(bound); };
    };
    const MethodBuilder::Code zero = [&method, type] { method.constant(type, 0); };
    header.pushStart = header.step > 0 && method.choices.oneIn(2) ? zero : drawBound();
    header.pushLimit = header.step < 0 && method.choices.oneIn(2) ? zero : drawBound();
    header.runsAtLeastOnce = method.choices.oneIn(3);
    return header;
}

/// If its test does not end it, an index out of range does. This is what the JIT clones.
bool runawayLoop(MethodBuilder& method) {
    const auto sequence = anySequence(method);
    if (!sequence) {
        return false;
    }
    Header header = openHeader(method, int32Type);
    header.isIndex = true;
    header.eachRound = accessAtCounter(method, *sequence, header.counter);
    return writeLoop(method, header);
}

bool fuelledLoop(MethodBuilder& method) {
    Header header = openHeader(method, counterType(method));
    header.step =
        method.choices.oneIn(6) ? method.program.integer(header.counter.type) : header.step;
    header.trips = method.choices.between(3, 12);
    method.constant(int32Type, header.trips);
    const Variable fuel = method.spill(int32Type);
    header.eachRound = [&] {
        method.increase(fuel, -1);
        method.load(fuel);
        method.constant(int32Type, 0);
        method.emit(Op::Blt, header.end);
    };
    writeLoop(method, header);
    return true;
}

} // namespace

Family loopsFamily() {
    return {.name = "loops",
            .statements = {{10, constantLoop},
                           {5, maskedLoop},
                           {8, lengthLoop},
                           {6, runawayLoop},
                           {4, fuelledLoop}},
            .isStaple = true};
}

} // namespace jitquake::generator
