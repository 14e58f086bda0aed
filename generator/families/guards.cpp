// Tests of one value, arithmetic on it, and then a use that the tests may or may not have made
// safe: what range analysis, assertions and jump threading work on.
#include "generator/families/sequences.h"

namespace jitquake::generator {
namespace {

using namespace il;

class GuardedUse {
  public:
    explicit GuardedUse(MethodBuilder& method)
        : method_(method), choices_(method.choices),
          sequence_(chooseSequence(method, {anything, true})),
          type_(sequence_ && !choices_.oneIn(8) ? int32Type : method.program.integerType()),
          value_(method.variable(type_)), skip_(method.newLabel()) {}

    void write() {
        for (int left = choices_.between(1, 5); left > 0; --left) {
            choices_.oneIn(3) ? derive() : test();
        }
        if (choices_.oneIn(6)) {
            method_.effect();
        }
        for (int left = choices_.between(1, 2); left > 0; --left) {
            use();
        }
        method_.place(skip_);
    }

  private:
    void pushBound() {
        switch (choices_.below(8)) {
        case 0:
        case 1:
            method_.constant(type_, 0);
            return;
        case 2:
            method_.load(method_.variable(type_));
            return;
        case 3:
        case 4:
        case 5:
            if (sequence_) {
                pushLength(method_, *sequence_);
                method_.convert(int32Type, type_);
                if (choices_.oneIn(3)) {
                    method_.constant(type_, choices_.between(-2, 3));
                    method_.emit(choices_.among({Op::Sub, Op::Add}));
                }
                return;
            }
            [[fallthrough]];
        default:
            method_.fresh(type_);
        }
    }

    void test() {
        if (sequence_ && choices_.oneIn(6)) {
            pushLength(method_, *sequence_);
            method_.constant(int32Type, choices_.between(0, 12));
        } else if (choices_.oneIn(5)) {
            pushBound();
            method_.load(value_);
        } else {
            method_.load(value_);
            pushBound();
        }
        // Few inputs would get past a test for equality.
        const Op branch = method_.comparingBranch();
        method_.emit(branch == Op::BneUn && !choices_.oneIn(3) ? Op::BgeUn : branch, skip_);
    }

    void pushDerived() {
        method_.load(value_);
        switch (choices_.below(8)) {
        case 0:
            method_.constant(int32Type, choices_.among({1, 1, 2, 3, 8, 28, 30, 31}));
            method_.emit(choices_.among({Op::Shr, Op::ShrUn, Op::Shl}));
            break;
        case 1:
            method_.constant(type_, choices_.between(2, 12));
            method_.emit(choices_.among({Op::Rem, Op::RemUn, Op::Div, Op::DivUn, Op::Mul}));
            break;
        case 2:
            method_.emit(choices_.among({Op::Neg, Op::Not, Op::ConvU1, Op::ConvI1, Op::ConvU2}));
            method_.emit(numberOf(type_)->convert);
            break;
        default:
            pushBound();
            method_.emit(choices_.among(
                {Op::Add, Op::Add, Op::Add, Op::Sub, Op::Sub, Op::And, Op::Or, Op::Xor, Op::Mul}));
        }
    }

    void derive() {
        pushDerived();
        value_ = method_.spill(type_);
    }

    void pushValue() { choices_.oneIn(3) ? pushDerived() : method_.load(value_); }

    void use() {
        if (sequence_ && !choices_.oneIn(3)) {
            touchElement(method_, *sequence_, [&] {
                pushValue();
                method_.convert(type_, int32Type);
            });
            return;
        }
        pushValue();
        TypeId result = type_;
        switch (choices_.below(4)) {
        case 0:
            pushBound();
            method_.emit(choices_.among({Op::AddOvf, Op::SubOvf, Op::MulOvf, Op::AddOvfUn,
                                         Op::SubOvfUn, Op::Div, Op::Rem}));
            break;
        case 1: {
            const Number& target = *numberOf(choices_.among(
                {uint8Type, int8Type, uint16Type, uint32Type, int32Type, int64Type, uint64Type}));
            method_.emit(choices_.among(
                {target.convert, target.convertChecked, target.convertCheckedUnsigned}));
            result = target.onStack;
            break;
        }
        default:
            pushBound();
            method_.either(
                method_.comparingBranch(), [&] { method_.leaf(type_); },
                [&] { method_.leaf(type_); });
        }
        method_.consume(result);
    }

    MethodBuilder& method_;
    Choices& choices_;
    std::optional<Variable> sequence_;
    TypeId type_;
    Variable value_;
    Label skip_;
};

bool guardedUse(MethodBuilder& method) {
    GuardedUse(method).write();
    return true;
}

/// Several comparisons of one variable, joined without branches or with them.
bool joinedTests(MethodBuilder& method, TypeId type) {
    const Variable tested = method.variable(method.program.integerType());
    const int count = method.choices.between(2, 3);
    for (int index = 0; index < count; ++index) {
        method.choices.oneIn(4) ? method.leaf(tested.type) : method.load(tested);
        method.choices.oneIn(3) ? method.constant(tested.type, 0) : method.fresh(tested.type);
        if (method.choices.oneIn(3)) {
            method.either(
                method.comparingBranch(), [&] { method.constant(int32Type, 1); },
                [&] { method.constant(int32Type, 0); });
        } else {
            method.emit(method.choices.among({Op::Ceq, Op::Clt, Op::Cgt, Op::CltUn, Op::CgtUn}));
        }
        if (method.choices.oneIn(3)) {
            method.constant(int32Type, 0);
            method.emit(Op::Ceq);
        }
        if (index > 0) {
            method.emit(method.choices.among({Op::And, Op::Or}));
        }
    }
    method.convert(int32Type, type);
    return true;
}

/// A flag that is set on some paths and tested where they meet, or one test made twice.
bool correlatedBranches(MethodBuilder& method) {
    const Variable tested = method.variable(int32Type);
    const std::int64_t pivot = method.program.integer(int32Type);
    for (int left = method.choices.between(2, 3); left > 0; --left) {
        const Label skip = method.newLabel();
        method.load(tested);
        method.constant(int32Type, pivot + method.choices.among({0, 0, 0, 1, -1}));
        method.emit(method.comparingBranch(), skip);
        if (method.choices.oneIn(3)) {
            method.constant(int32Type, pivot + method.choices.between(-1, 1));
            method.store(tested);
        } else {
            method.statement();
        }
        method.place(skip);
    }
    return true;
}

} // namespace

Family guardsFamily() {
    return {.name = "guards",
            .statements = {{24, guardedUse}, {6, correlatedBranches}},
            .expressions = {{4, joinedTests}}};
}

} // namespace jitquake::generator
