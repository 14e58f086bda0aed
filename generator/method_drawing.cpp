// The builder's drawing of expressions, places and statements from the program's shapes.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int deepestStatement = 5;
constexpr int drawsPerShape = 4;
constexpr std::size_t mostRemembered = 8;

} // namespace

bool MethodBuilder::dares() {
    const int oneIn = recklessLeaf_ ? 2 : program.policy.oneDaringIn;
    return choices.oneIn(isInside(Region::Try) ? std::min(oneIn, 3) : oneIn);
}

void MethodBuilder::recklessly(std::function<void(TypeId)> source, const Code& code) {
    std::swap(recklessLeaf_, source);
    code();
    std::swap(recklessLeaf_, source);
}

void MethodBuilder::leaf(TypeId type) {
    const bool isNumeric = isNumber(type);
    const Loop* loop = isInteger(type) ? countingLoop() : nullptr;
    if (recklessLeaf_ && program.palette[type].isStorable() && choices.oneIn(2)) {
        recklessLeaf_(type);
    } else if (choices.oneIn(isNumeric ? 4 : 12)) {
        fresh(type);
    } else if (loop != nullptr && choices.oneIn(3)) {
        load(*loop->counter);
        convert(loop->counter->type, type);
    } else if (const auto near = readable([&](const ValueType& each) {
                   return isNumeric ? onStack(each.id) == onStack(type) : each.id == type;
               });
               near && !choices.oneIn(4)) {
        load(*near);
    } else {
        load(variable(type));
    }
}

bool MethodBuilder::writeShape(TypeId type) {
    const auto& shapes =
        program.policy.expressions[static_cast<std::size_t>(program.palette[type].sort)];
    for (int draw = 0; draw < drawsPerShape; ++draw) {
        if (const ExpressionShape* shape = shapes.draw(choices);
            shape != nullptr && shape->write(*this, type)) {
            return true;
        }
    }
    return false;
}

bool MethodBuilder::loadPlace(TypeId type) {
    const auto found = drawPlace({[&](const ValueType& each) {
                                      return isInteger(type) ? isInteger(each.id) : each.id == type;
                                  },
                                  true});
    if (found) {
        emit(found->load);
        convert(found->type, type);
    }
    return found.has_value();
}

void MethodBuilder::expression(TypeId type) {
    const TypeId computed = onStack(type);
    const ValueType& described = program.palette[computed];
    const std::size_t begin = body.code.size();
    if (!isNumber(type)) {
        meter.addRoom(2 * described.bytes);
    }
    bool written = false;
    if (expressionDepth_ <= program.policy.expressionDepth && program.instructionsLeft > 0) {
        const bool hasRoom = expressionDepth_++ < program.policy.expressionDepth;
        written = (choices.oneIn(program.policy.onePlaceIn) && loadPlace(computed)) ||
                  (hasRoom && !choices.oneIn(described.sort == Sort::Reference ? 2 : 4) &&
                   writeShape(computed));
        --expressionDepth_;
    }
    if (written) {
        remember(computed, begin);
    } else {
        leaf(computed);
    }
    if (!program.policy.narrowsImplicitly) {
        convert(computed, type);
    }
}

void MethodBuilder::remember(TypeId type, std::size_t begin) {
    const auto code = std::span(body.code).subspan(begin);
    // It must be valid anywhere in the method, and cost little.
    const auto isPortable = [&](const Instruction& each) {
        const OpInfo& row = info(each.op);
        if (row.operand == OperandKind::Local16) {
            return std::ranges::any_of(variables_, [&](const Variable& variable) {
                return !variable.isArgument && variable.index == each.operand;
            });
        }
        if (row.operand == OperandKind::Method) {
            return program.module.methods[program.module.methodRefs[each.as<MethodRefId>()].method]
                .isReference;
        }
        return each.op != Op::Label;
    };
    if (code.size() <= 12 && std::ranges::all_of(code, isPortable)) {
        if (remembered_.size() == mostRemembered) {
            remembered_.erase(remembered_.begin());
        }
        remembered_.push_back({type, {code.begin(), code.end()}});
    }
}

bool MethodBuilder::repeatExpression(TypeId type) {
    const Remembered* found =
        choices.amongThose(remembered_, [&](const Remembered& each) { return each.type == type; });
    if (found != nullptr) {
        for (const Instruction& instruction : found->code) {
            emit(instruction);
        }
    }
    return found != nullptr;
}

std::optional<Place> MethodBuilder::drawPlace(const PlaceWish& wish) {
    // One level past the limit, so that even the shallowest program has `a[i].f`.
    if (expressionDepth_ > program.policy.expressionDepth + 2) {
        return std::nullopt;
    }
    std::optional<Place> found;
    ++expressionDepth_;
    for (int draw = 0; draw < drawsPerShape && !found; ++draw) {
        if (const PlaceShape* shape = program.policy.places.draw(choices)) {
            found = shape->write(*this, wish);
        }
    }
    --expressionDepth_;
    return found;
}

void MethodBuilder::takeAddress(const Place& place) {
    if (place.address.op != Op::Nop) {
        emit(place.address);
    }
}

void MethodBuilder::addressOf(TypeId type) {
    const auto held = readable(
        [&](const ValueType& each) { return each.sort == Sort::Address && each.element == type; });
    if (held && choices.oneIn(2)) {
        load(*held);
        return;
    }
    const auto found = choices.oneIn(2)
                           ? drawPlace({[&](const ValueType& each) { return each.id == type; }})
                           : std::nullopt;
    takeAddress(found ? *found : placeOf(variable(type)));
}

void MethodBuilder::assign(const Place& place) {
    if (!isNumber(place.type) || !choices.oneIn(3)) {
        expression(place.type);
        emit(place.store);
        return;
    }
    const Place target = placeAt(place.type);
    takeAddress(place);
    emit(Op::Dup);
    emit(target.load);
    expression(onStack(place.type));
    emit(isFloat(place.type) ? choices.among({Op::Add, Op::Sub, Op::Mul})
                             : choices.among({Op::Add, Op::Sub, Op::Xor, Op::Or, Op::And}));
    emit(target.store);
}

void MethodBuilder::effect() {
    if (choices.oneIn(program.policy.onePlaceIn)) {
        if (const auto found = drawPlace({&ValueType::isStorable})) {
            assign(*found);
            return;
        }
    }
    const TypeId type = program.variableType();
    expression(type);
    consume(type);
}

Op MethodBuilder::comparingBranch() {
    return choices.among({Op::Beq, Op::BneUn, Op::Blt, Op::Ble, Op::Bgt, Op::Bge, Op::Blt, Op::Bge,
                          Op::BltUn, Op::BleUn, Op::BgtUn, Op::BgeUn});
}

void MethodBuilder::jumpIf(Label target) {
    TypeId type = onStack(program.variableType());
    if (program.palette[type].sort == Sort::Reference && choices.oneIn(2)) {
        expression(type);
        if (choices.oneIn(3)) {
            leaf(type);
            emit(choices.among({Op::Beq, Op::BneUn}), target);
        } else {
            emit(choices.among({Op::Brtrue, Op::Brfalse}), target);
        }
        return;
    }
    type = isNumber(type) ? type : program.integerType();
    if (const Loop* loop = countingLoop(); loop != nullptr && choices.oneIn(3)) {
        type = onStack(loop->counter->type);
        load(*loop->counter);
    } else if (choices.oneIn(3)) {
        expression(type);
    } else {
        load(variable(type));
    }
    if (isInteger(type) && choices.oneIn(4)) {
        if (choices.oneIn(2)) {
            leaf(type);
            emit(Op::And);
        }
        emit(choices.among({Op::Brtrue, Op::Brfalse}), target);
        return;
    }
    choices.oneIn(3) ? fresh(type) : expression(type);
    emit(comparingBranch(), target);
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
        effect();
    }
}

void MethodBuilder::block(int most) {
    for (int left = choices.between(1, most); left > 0; --left) {
        statement();
    }
}

void MethodBuilder::call(const Callee& callee, Op op) {
    // Charged first, so that calls among the arguments see what is left.
    meter.addCall(callee.cost);
    for (const TypeId type : program.signatureOf(callee.method).parameters) {
        expression(type);
    }
    emit(op, callee.method);
}

} // namespace jitquake::generator
