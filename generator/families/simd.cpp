// Vectors and x86 intrinsics: whichever the runtime has.
#include "generator/intrinsics.h"
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;
using Operand = Intrinsics::Operand;

int bitsOfVector(const ValueType& vector) { return static_cast<int>(vector.bytes * 8); }

TypeId genericVector(Module& module, int bits) {
    return vectorType(module, bits, module.types.methodVariable(0));
}

void broadcast(MethodBuilder& method, const ValueType& vector) {
    method.callLibrary(vectorFunctions(method.program.module, bitsOfVector(vector)), "Create",
                       {.result = vector.id, .parameters = {vector.element}});
}

/// Lane by lane, each of which `pushLane` gives.
void assemble(MethodBuilder& method, const ValueType& vector, const MethodBuilder::Code& pushLane) {
    const std::vector lanes(vector.bytes / method.program.palette[vector.element].bytes,
                            vector.element);
    for (std::size_t left = lanes.size(); left > 0; --left) {
        pushLane();
    }
    method.callLibrary(vectorFunctions(method.program.module, bitsOfVector(vector)), "Create",
                       {.result = vector.id, .parameters = lanes});
}

void digestLanes(MethodBuilder& reader, const ValueType& vector) {
    Module& module = reader.program.module;
    const TypeId owner = vectorFunctions(module, bitsOfVector(vector));
    const TypeId lane = isFloat(vector.element) ? vector.element : int64Type;
    reader.constant(int64Type, 0);
    for (std::uint64_t index = 0; index < vector.bytes / reader.program.palette[lane].bytes;
         ++index) {
        reader.constant(int64Type, 31);
        reader.emit(Op::Mul);
        reader.emit(Op::Ldarg, 0);
        const TypeId generic = genericVector(module, bitsOfVector(vector));
        if (lane != vector.element) {
            reader.callLibrary(owner, "AsInt64",
                               {.genericArity = 1,
                                .result = vectorType(module, bitsOfVector(vector), int64Type),
                                .parameters = {generic}},
                               {vector.element});
        }
        reader.constant(int32Type, static_cast<std::int64_t>(index));
        reader.callLibrary(owner, "GetElement",
                           {.genericArity = 1,
                            .result = module.types.methodVariable(0),
                            .parameters = {generic, int32Type}},
                           {lane});
        reader.digest(lane);
        reader.emit(Op::Add);
    }
}

TypeId defineVector(ProgramBuilder& program, const Operand& operand) {
    const TypeId id = vectorType(program.module, operand.vectorBits, operand.element);
    if (program.palette.knows(id)) {
        return id;
    }
    ValueType type{.id = id,
                   .sort = Sort::Vector,
                   .bytes = static_cast<std::uint64_t>(operand.vectorBits / 8),
                   .element = operand.element};
    type.make = plainHelper(int32Type, id, [id](MethodBuilder& maker) {
        const ValueType& vector = maker.program.palette[id];
        assemble(maker, vector, [&] {
            maker.emit(Op::Ldarg, 0);
            maker.constant(int32Type, maker.program.integer(int32Type));
            maker.emit(Op::Mul);
            maker.convert(int32Type, vector.element);
        });
    });
    type.digest = plainHelper(id, int64Type, [id](MethodBuilder& reader) {
        digestLanes(reader, reader.program.palette[id]);
    });
    type.fresh = [id](MethodBuilder& method) {
        const ValueType& vector = method.program.palette[id];
        const auto pushLane = [&] {
            method.fresh(vector.element);
            method.convert(onStack(vector.element), vector.element);
        };
        if (method.choices.oneIn(3) &&
            vector.bytes / method.program.palette[vector.element].bytes <= 16) {
            assemble(method, vector, pushLane);
            return;
        }
        method.choices.oneIn(3) ? method.constant(vector.element, method.choices.between(-1, 0))
                                : pushLane();
        broadcast(method, vector);
    };
    return program.palette.define(std::move(type));
}

void offerVector(ProgramBuilder& program) {
    if (program.intrinsics == nullptr) {
        return;
    }
    // Vectors of one width meet in more functions.
    const ValueType* earlier = program.palette.draw(Sort::Vector);
    const Operand* chosen = nullptr;
    int count = 0;
    for (const auto& [result, functions] : program.intrinsics->functions) {
        const bool suits = earlier != nullptr ? result.vectorBits == bitsOfVector(*earlier)
                                              : result.vectorBits != 0;
        if (suits && program.choices.oneIn(++count)) {
            chosen = &result;
        }
    }
    if (chosen != nullptr) {
        program.palette.offer(defineVector(program, *chosen));
    }
}

void pushOperand(MethodBuilder& method, const Operand& operand) {
    if (operand.vectorBits != 0) {
        const TypeId type = defineVector(method.program, operand);
        method.choices.oneIn(5) ? method.program.palette[type].fresh(method)
                                : method.expression(type);
    } else if (isFloat(operand.element) || method.choices.oneIn(4)) {
        method.expression(operand.element);
        method.convert(onStack(operand.element), operand.element);
    } else { // As a rule an index, a count or a control byte, which must be constant to be quick.
        const int most = method.choices.among({1, 1, 7, 70, 255});
        method.constant(operand.element,
                        numberOf(operand.element)->truncate(method.choices.between(0, most)));
    }
}

bool intrinsicCall(MethodBuilder& method, TypeId type) {
    ProgramBuilder& program = method.program;
    if (program.intrinsics == nullptr) {
        return false;
    }
    const ValueType& wanted = program.palette[type];
    const auto found = program.intrinsics->functions.find(
        wanted.sort == Sort::Vector ? Operand{wanted.element, bitsOfVector(wanted)}
                                    : Operand{isFloat(type) ? type : int32Type});
    if (found == program.intrinsics->functions.end()) {
        return false;
    }
    const auto isFamiliar = [&](const Operand& each) {
        return each.vectorBits == 0 ||
               program.palette.knows(vectorType(program.module, each.vectorBits, each.element));
    };
    const Intrinsics::Function* function = nullptr;
    // Each new type of vector costs two helpers.
    for (int draw = 0; draw < 8 && function == nullptr; ++draw) {
        const Intrinsics::Function& drawn =
            found->second[method.choices.below(found->second.size())];
        if (std::ranges::all_of(drawn.parameters, isFamiliar) || method.choices.oneIn(24)) {
            function = &drawn;
        }
    }
    if (function == nullptr) {
        return false;
    }
    for (const Operand& parameter : function->parameters) {
        pushOperand(method, parameter);
    }
    method.callLibrary(program.intrinsics->ownerIn(program.module, function->owner), function->name,
                       function->signatureIn(program.module),
                       function->typeArgument ? std::vector{*function->typeArgument}
                                              : std::vector<TypeId>());
    if (wanted.sort != Sort::Vector) {
        method.convert(function->result.element == boolType ? int32Type : function->result.element,
                       type);
    }
    return true;
}

} // namespace

Family simdFamily() {
    return {.name = "simd",
            .expressions = {{80, intrinsicCall, sortsOf(Sort::Vector)},
                            {20, intrinsicCall, sortsOf(Sort::Integer, Sort::Float)}},
            .types = {{3, offerVector}},
            .needsIntrinsics = true};
}

} // namespace jitquake::generator
