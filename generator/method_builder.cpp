// The builder's structure: loops, regions, and methods that are defined along the way.
#include "generator/method_builder.h"

#include "generator/edit/repeat.h"

#include <memory>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int deepestCall = 4;
constexpr std::uint64_t stepsPerRound = 60;

Cost share(Cost allowance) { return {allowance.steps / 2, allowance.stackBytes * 3 / 4}; }

} // namespace

MethodBuilder::MethodBuilder(ProgramBuilder& owner, MethodId method, Cost limit, int callDepth,
                             std::uint32_t reserved)
    : BodyWriter(owner, method, limit), callDepth_(callDepth) {
    const Signature& signature = program.module.methods[method].signature;
    const std::uint32_t first = signature.hasThis() ? 1 : 0;
    for (std::uint32_t index = reserved; index < signature.parameters.size(); ++index) {
        if (const TypeId type = signature.parameters[index]; program.palette.knows(type)) {
            variables_.push_back({true, first + index, type});
        }
    }
}

MethodBuilder::MethodBuilder(MethodBuilder& caller, MethodId method, std::uint32_t reserved)
    : MethodBuilder(caller.program, method, share(caller.meter.allowance()), caller.callDepth_ + 1,
                    reserved) {}

void MethodBuilder::never(const Code& code) {
    const Label after = newLabel();
    jumpOnZero(true, after);
    looping(0, {}, code);
    place(after);
}

int MethodBuilder::affordableRounds(int wanted) const {
    return static_cast<int>(
        std::min(static_cast<std::uint64_t>(wanted), meter.allowance().steps / stepsPerRound));
}

void MethodBuilder::looping(std::uint64_t times, Loop loop, const Code& code) {
    const std::uint64_t outerRuns = std::exchange(meter.runs, meter.runs * times);
    loops_.push_back({std::move(loop), regions_.size()});
    code();
    loops_.pop_back();
    meter.runs = outerRuns;
}

void MethodBuilder::repeated(int times, const Code& code) {
    const auto count = static_cast<std::uint64_t>(times);
    const std::uint64_t outerCopies = std::exchange(meter.copies, meter.copies * count);
    const std::size_t begin = body.code.size();
    looping(count, {}, code);
    meter.copies = outerCopies;

    const CodeRange range{begin, body.code.size()};
    const std::size_t longest = program.policy.isExtreme ? 3000 : 300;
    const std::size_t extra = std::min<std::size_t>(count - 1, longest / (range.size() + 1));
    repeatRange(body, range, extra);
    program.instructionsLeft -= static_cast<int>(extra * range.size());
}

void MethodBuilder::inside(Region region, const Code& code) {
    regions_.push_back(region);
    code();
    regions_.pop_back();
}

bool MethodBuilder::isInside(Region region) const {
    return std::ranges::contains(regions_, region);
}

bool MethodBuilder::mayExitLoop() {
    const OpenLoop* loop = choices.amongThose(loops_, [&](const OpenLoop& each) {
        return !each.exits.empty() &&
               !std::ranges::contains(std::span(regions_).subspan(each.regionDepth),
                                      Region::Finally);
    });
    if (loop == nullptr) {
        return false;
    }
    const Label exit = choices.among(loop->exits);
    if (loop->regionDepth == regions_.size()) {
        jumpIf(exit);
    } else {
        const Label stay = newLabel();
        jumpIf(stay);
        emit(Op::Leave, exit);
        place(stay);
    }
    return true;
}

bool MethodBuilder::mayDefineMethods() const {
    constexpr Cost leastUseful{400, 8 << 10};
    return callDepth_ < deepestCall && program.instructionsLeft > 0 && meter.canCall(leastUseful);
}

Callee MethodBuilder::defineCallee(const Signature& signature, std::uint16_t implFlags,
                                   const std::function<void(MethodBuilder&)>& write,
                                   std::uint32_t reserved) {
    const MethodId method = program.defineMethod(program.mainClass, signature, implFlags);
    MethodBuilder callee(*this, method, reserved);
    write(callee);
    return {program.reference(method), callee.finish()};
}

Cost MethodBuilder::finish() {
    body.code.insert(body.code.begin(), prologue_.begin(), prologue_.end());
    body.code.append_range(epilogue_);
    program.module.methods[id].body = std::move(body);
    return meter.total();
}

ValueType::Code plainHelper(TypeId parameter, TypeId result, ValueType::Code write) {
    return [=, write = std::move(write),
            helper = std::make_shared<std::optional<Callee>>()](MethodBuilder& caller) {
        if (!*helper) {
            const int instructionsLeft = caller.program.instructionsLeft;
            *helper = caller.defineCallee({.result = result, .parameters = {parameter}},
                                          impl_flag::noInlining | impl_flag::noOptimization,
                                          [&](MethodBuilder& method) {
                                              write(method);
                                              method.emit(Op::Ret);
                                          });
            caller.program.instructionsLeft = instructionsLeft;
        }
        caller.callWithPushedArguments(**helper);
    };
}

} // namespace jitquake::generator
