#include "generator/test_driver.h"

#include "generator/edit/compile_only.h"
#include "generator/generate.h"
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::uint16_t unoptimized = impl_flag::noInlining | impl_flag::noOptimization;
/// Exceptions are slow, and a program that runs long should not also run often.
constexpr std::uint64_t stepsForAllInputs = 1'000'000;

/// A parameter of `Test`.
struct Input {
    TypeId type{};
    bool isSize = false; ///< Goes to `ValueType::make`.
    int ordinal = 0;
    bool operator==(const Input&) const = default;
};

/// What `Test` makes of an input, and looks at again when the roots have had it.
struct Fixture {
    Variable local;
    int ordinal = 0;
};

MethodId defineNamed(ProgramBuilder& program, const char* name, TypeId result) {
    const MethodId id = program.defineMethod(program.mainClass, {.result = result}, unoptimized);
    program.module.methods[id].name = name;
    return id;
}

class TestWriter {
  public:
    explicit TestWriter(ProgramBuilder& program)
        : program_(program),
          test_(program, defineNamed(program, "Test", voidType), CostMeter::unlimited) {}

    std::vector<Input> inputs;

    Callee write(const std::vector<Callee>& roots) {
        for (const FieldRefId global : program_.globals) {
            pushValue(program_.typeOf(global), program_.choices.between(0, 1));
            test_.emit(Op::Stsfld, global);
        }
        for (const Callee& root : roots) {
            callRoot(root);
        }
        for (const Fixture& fixture : fixtures_) {
            test_.load(fixture.local);
            test_.addToChecksum(fixture.local.type);
        }
        for (const FieldRefId global : program_.globals) {
            test_.emit(Op::Ldsfld, global);
            test_.addToChecksum(program_.typeOf(global));
        }
        test_.emit(Op::Ldsfld, program_.checksum);
        test_.print(int64Type);
        test_.emit(Op::Ret);
        for (const Input& input : inputs) {
            program_.module.methods[test_.id].signature.parameters.push_back(input.type);
        }
        return {program_.reference(test_.id), test_.finish()};
    }

  private:
    void load(const Input& input) {
        if (!std::ranges::contains(inputs, input)) {
            inputs.push_back(input);
        }
        test_.emit(Op::Ldarg, std::ranges::find(inputs, input) - inputs.begin());
    }

    void pushValue(TypeId type, int ordinal) {
        if (!isNumber(type)) {
            load({int32Type, true, ordinal % 2});
            test_.make(type);
            return;
        }
        const TypeId source = isFloat(type)        ? float64Type
                              : bitsOf(type) == 64 ? int64Type
                                                   : int32Type;
        load({source, false, ordinal % (source == int32Type ? 4 : 2)});
        test_.convert(source, type);
    }

    /// Two parameters may get the same one, which makes them aliases.
    Variable fixture(TypeId type, int ordinal) {
        const auto found = std::ranges::find_if(fixtures_, [&](const Fixture& each) {
            return each.local.type == type && each.ordinal == ordinal;
        });
        if (found != fixtures_.end()) {
            return found->local;
        }
        pushValue(type, ordinal);
        return fixtures_.emplace_back(Fixture{test_.spill(type), ordinal}).local;
    }

    void pushAddress(Variable target) {
        if (!program_.choices.oneIn(4)) {
            test_.address(target);
            return;
        }
        load({int32Type, true, 0});
        test_.constant(int32Type, 0);
        test_.either(Op::Bge, [&] { test_.address(target); }, [&] { test_.nullAddress(); });
    }

    void callRoot(const Callee& root) {
        const Signature signature = program_.signatureOf(root.method);
        // Made before the `try`, so that they are there whatever happens in it.
        std::vector<std::optional<Variable>> held;
        for (const TypeId type : signature.parameters) {
            const ValueType& described = program_.palette[type];
            const TypeId stored = described.sort == Sort::Address ? described.element : type;
            held.push_back(isNumber(type)
                               ? std::nullopt
                               : std::optional(fixture(stored, program_.choices.between(0, 1))));
        }
        const auto [start, handler, end] =
            std::array{test_.newLabel(), test_.newLabel(), test_.newLabel()};
        test_.place(start);
        int ordinal = program_.choices.between(0, 3);
        for (std::size_t index = 0; index < held.size(); ++index) {
            if (!held[index]) {
                pushValue(signature.parameters[index], ordinal++);
            } else if (held[index]->type == signature.parameters[index]) {
                test_.load(*held[index]);
            } else {
                pushAddress(*held[index]);
            }
        }
        test_.callWithPushedArguments(root);
        printResult(signature.result);
        test_.emit(Op::Leave, end);
        test_.place(handler);
        test_.printClass();
        test_.emit(Op::Leave, end);
        test_.place(end);
        test_.addRegion({.tryStart = start,
                         .tryEnd = handler,
                         .handlerStart = handler,
                         .handlerEnd = end,
                         .caught = program_.libraryClass("System.Exception")});
    }

    void printResult(TypeId type) {
        if (type == voidType) {
            test_.emit(Op::Ldsfld, program_.checksum);
            test_.print(int64Type);
        } else if (onStack(type) == int32Type || isFloat(type)) {
            test_.print(onStack(type));
        } else {
            test_.digest(type);
            test_.print(int64Type);
        }
    }

    ProgramBuilder& program_;
    MethodBuilder test_;
    std::vector<Fixture> fixtures_;
};

/// A usual input lets most code run to its end.
void pushInput(MethodBuilder& caller, const Input& input, bool isUsual) {
    Choices& choices = caller.choices;
    if (input.isSize) {
        caller.constant(int32Type, isUsual || !choices.oneIn(4)
                                       ? choices.between(8, 15)
                                       : choices.among({-1, -1, 0, 1, 2, 3, 5, 7}));
    } else if (isUsual) {
        caller.constant(input.type, choices.between(1, 7));
    } else {
        caller.fresh(input.type);
    }
}

void callTest(MethodBuilder& caller, const Callee& test, const std::vector<Input>& inputs,
              bool isUsual) {
    for (const Input& input : inputs) {
        pushInput(caller, input, isUsual);
    }
    caller.callWithPushedArguments(test);
}

} // namespace

void defineTestDriver(ProgramBuilder& program, const std::vector<Callee>& roots) {
    TestWriter writer(program);
    const Callee test = writer.write(roots);

    MethodBuilder warm(program, defineNamed(program, "Warm", voidType), CostMeter::unlimited);
    for (int left = program.choices.between(1, 2); left > 0; --left) {
        callTest(warm, test, writer.inputs, left == 1);
    }
    warm.emit(Op::Ret);
    warm.finish();

    MethodBuilder main(program, defineNamed(program, "Main", int32Type), CostMeter::unlimited);
    program.module.entryPoint = main.id;
    const auto count = std::clamp<std::uint64_t>(stepsForAllInputs / test.cost.steps, 4,
                                                 8 + 3 * writer.inputs.size());
    for (std::uint64_t index = 0; index < count; ++index) {
        callTest(main, test, writer.inputs, index < 2);
    }
    for (const MethodRefId method : program.compiledOnly) {
        for (const Instruction& instruction : compilationOf(program.module, method)) {
            main.emit(instruction);
        }
    }
    main.constant(int32Type, healthyExitCode);
    main.emit(Op::Ret);
    main.finish();
}

} // namespace jitquake::generator
