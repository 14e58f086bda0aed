#include "generator/method_builder.h"

#include "generator/edit/repeat.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int deepestStatement = 5;
constexpr int deepestCall = 4;
constexpr int drawsPerShape = 3;

Cost share(Cost allowance) { return {allowance.steps / 2, allowance.stackBytes * 3 / 4}; }

Instruction constantOf(TypeId type, std::int64_t value) {
    return type == int64Type ? Instruction(Op::LdcI8, value)
                             : Instruction(Op::LdcI4, static_cast<std::int32_t>(value));
}

} // namespace

MethodBuilder::MethodBuilder(ProgramBuilder& owner, MethodId method, Cost limit, int callDepth,
                             std::uint32_t reserved)
    : program(owner), choices(owner.choices), meter(limit), method_(method), callDepth_(callDepth) {
    body_.zeroLocals = !choices.oneIn(3);
    const Signature& signature = program.module.methods[method].signature;
    const std::uint32_t first = signature.hasThis() ? 1 : 0;
    for (std::uint32_t index = reserved; index < signature.parameters.size(); ++index) {
        const TypeId type = signature.parameters[index];
        if (type == int32Type || type == int64Type) {
            variables_.push_back({true, first + index, type});
        }
    }
}

MethodBuilder::MethodBuilder(MethodBuilder& caller, MethodId method, std::uint32_t reserved)
    : MethodBuilder(caller.program, method, share(caller.meter.allowance()), caller.callDepth_ + 1,
                    reserved) {}

void MethodBuilder::emitSwitch(std::vector<Label> targets) {
    emit(Op::Switch, std::ssize(body_.switches));
    body_.switches.push_back(std::move(targets));
}

void MethodBuilder::emitToken(MethodRefId method) {
    emit(Op::Ldtoken, method);
    body_.code.back().token = TokenKind::Method;
}

void MethodBuilder::constant(TypeId type, std::int64_t value) {
    const Instruction instruction = constantOf(type, value);
    emit(instruction.op, instruction.operand);
}

void MethodBuilder::convert(TypeId from, TypeId to) {
    if (from != to) {
        emit(to == int32Type ? Op::ConvI4 : choices.among({Op::ConvI8, Op::ConvU8}));
    }
}

Variable MethodBuilder::newLocal(TypeId type) {
    body_.locals.push_back(type);
    return {false, static_cast<std::uint32_t>(body_.locals.size() - 1), type};
}

Variable MethodBuilder::variable(TypeId type) {
    // Few variables make for dense dependences, which is what optimizations feed on.
    const auto count = std::ranges::count(variables_, type, &Variable::type);
    if (!choices.oneIn(static_cast<int>(1 + 2 * count * count))) {
        auto skip = choices.below(static_cast<std::uint64_t>(count));
        return *std::ranges::find_if(
            variables_, [&](const Variable& each) { return each.type == type && skip-- == 0; });
    }
    const Variable local = variables_.emplace_back(newLocal(type));
    if (!body_.zeroLocals || choices.oneIn(2)) {
        prologue_.push_back(constantOf(type, number(type)));
        prologue_.emplace_back(Op::Stloc, local.index);
    }
    return local;
}

void MethodBuilder::load(Variable variable) {
    emit(variable.isArgument ? Op::Ldarg : Op::Ldloc, variable.index);
}

void MethodBuilder::store(Variable variable) {
    emit(variable.isArgument ? Op::Starg : Op::Stloc, variable.index);
}

void MethodBuilder::address(Variable variable) {
    emit(variable.isArgument ? Op::Ldarga : Op::Ldloca, variable.index);
}

std::int64_t MethodBuilder::number(TypeId type) {
    const int bits = type == int64Type ? 64 : 32;
    switch (choices.below(8)) {
    case 0:
        return static_cast<std::int64_t>(choices.bits()) >> (64 - bits);
    case 1: { // Next to a power of two, which the type's limits are too.
        const std::uint64_t power = std::uint64_t{1} << choices.between(0, bits - 1);
        const std::uint64_t near = power - choices.below(2);
        return static_cast<std::int64_t>(choices.oneIn(4) ? ~near : near);
    }
    case 2:
        return choices.between(-128, 255);
    default:
        return choices.between(-1, 8);
    }
}

void MethodBuilder::leaf(TypeId type) {
    if (choices.oneIn(4)) {
        constant(type, number(type));
    } else if (!counters_.empty() && choices.oneIn(3)) {
        const Variable counter = choices.among(counters_);
        load(counter);
        convert(counter.type, type);
    } else {
        load(variable(type));
    }
}

void MethodBuilder::expression(TypeId type) {
    bool written = false;
    if (expressionDepth_ < program.policy.expressionDepth && program.instructionsLeft > 0 &&
        !choices.oneIn(4)) {
        ++expressionDepth_;
        for (int draw = 0; draw < drawsPerShape && !written; ++draw) {
            const ExpressionShape* shape = program.policy.expressions.draw(choices);
            written = shape != nullptr && shape->write(*this, type);
        }
        --expressionDepth_;
    }
    if (!written) {
        leaf(type);
    }
}

void MethodBuilder::jumpIf(Label target) {
    const TypeId type = program.integerType();
    load(variable(type));
    if (choices.oneIn(4)) {
        expression(type);
        emit(Op::And);
        emit(choices.among({Op::Brtrue, Op::Brfalse}), target);
        return;
    }
    expression(type);
    emit(choices.among({Op::Beq, Op::BneUn, Op::Blt, Op::Ble, Op::Bgt, Op::Bge, Op::BltUn,
                        Op::BleUn, Op::BgtUn, Op::BgeUn}),
         target);
}

void MethodBuilder::assignment() {
    const TypeId type = program.integerType();
    expression(type);
    consume(type);
}

void MethodBuilder::statement() {
    bool written = false;
    if (statementDepth_ < deepestStatement && program.instructionsLeft > 0 &&
        choices.below(statementDepth_ + 3U) < 2) {
        ++statementDepth_;
        for (int draw = 0; draw < drawsPerShape && !written; ++draw) {
            const StatementShape* shape = program.policy.statements.draw(choices);
            written = shape != nullptr && shape->write(*this);
        }
        --statementDepth_;
    }
    if (!written) {
        assignment();
    }
}

void MethodBuilder::block(int most) {
    for (int left = choices.between(1, most); left > 0; --left) {
        statement();
    }
}

void MethodBuilder::consume(TypeId type) {
    if (choices.oneIn(8)) {
        addToChecksum(type);
        return;
    }
    const Variable target = variable(type);
    if (!choices.oneIn(4)) {
        load(target);
        emit(choices.among({Op::Add, Op::Xor, Op::Sub}));
    }
    store(target);
}

void MethodBuilder::addToChecksum(TypeId type) {
    convert(type, int64Type);
    emit(Op::Ldsfld, program.checksum);
    constant(int64Type, 31);
    emit(Op::Mul);
    emit(Op::Add);
    emit(Op::Stsfld, program.checksum);
}

void MethodBuilder::returnValue() {
    const TypeId result = program.module.methods[method_].signature.result;
    if (result != voidType) {
        leaf(result);
        for (const Variable& each :
             std::span(variables_)
                 .last(std::min<std::size_t>(
                     variables_.size(), callDepth_ == 0 ? variables_.size() : choices.below(3)))) {
            load(each);
            convert(each.type, result);
            emit(Op::Add);
        }
    }
    emit(Op::Ret);
}

void MethodBuilder::jumpOnZero(bool taken, Label target) {
    emit(Op::Ldsfld, program.zero);
    if (taken || choices.oneIn(2)) {
        emit(taken ? Op::Brfalse : Op::Brtrue, target);
    } else {
        constant(int32Type, choices.between(1, 20));
        emit(Op::Beq, target);
    }
}

void MethodBuilder::never(const Code& code) {
    const Label after = newLabel();
    jumpOnZero(true, after);
    looping(0, std::nullopt, code);
    place(after);
}

void MethodBuilder::looping(std::uint64_t times, std::optional<Variable> counter,
                            const Code& code) {
    const std::uint64_t outerRuns = std::exchange(meter.runs, meter.runs * times);
    if (counter) {
        counters_.push_back(*counter);
    }
    code();
    if (counter) {
        counters_.pop_back();
    }
    meter.runs = outerRuns;
}

void MethodBuilder::repeated(int times, const Code& code) {
    const auto count = static_cast<std::uint64_t>(times);
    const std::uint64_t outerCopies = std::exchange(meter.copies, meter.copies * count);
    const std::size_t begin = body_.code.size();
    looping(count, std::nullopt, code);
    meter.copies = outerCopies;

    const CodeRange range{begin, body_.code.size()};
    const std::size_t longest = program.policy.isExtreme ? 3000 : 300;
    const std::size_t extra = std::min<std::size_t>(count - 1, longest / (range.size() + 1));
    repeatRange(body_, range, extra);
    program.instructionsLeft -= static_cast<int>(extra * range.size());
}

void MethodBuilder::call(const Callee& callee) {
    // Charged first, so that calls among the arguments see what is left.
    meter.addCall(callee.cost);
    const MethodId target = program.module.methodRefs[callee.method].method;
    for (const TypeId type : std::vector(program.module.methods[target].signature.parameters)) {
        expression(type);
    }
    emit(Op::Call, callee.method);
}

void MethodBuilder::callWithPushedArguments(const Callee& callee) {
    meter.addCall(callee.cost);
    emit(Op::Call, callee.method);
}

bool MethodBuilder::mayDefineMethods() const {
    constexpr Cost leastUseful{400, 8 << 10};
    return callDepth_ < deepestCall && program.instructionsLeft > 0 && meter.canCall(leastUseful);
}

Cost MethodBuilder::finish() {
    body_.code.insert(body_.code.begin(), prologue_.begin(), prologue_.end());
    program.module.methods[method_].body = std::move(body_);
    return meter.total();
}

} // namespace jitquake::generator
