#include "harness/advise/oracle.h"

namespace jitquake::harness {

Subject::Subject(Lab& where, jit::Request how, const jit::Observation& run, jit::Detail detail)
    : lab(where), request(std::move(how)), tested(run), settings_(jit::inspectionSettings(detail)) {
    settings_.merge(advisedTarget(lab.target).testedSettings());
}

const jit::Inspection& Subject::inspection() {
    return inspection_ ? *inspection_ : inspection_.emplace(inspect(request));
}

jit::Inspection Subject::inspect(const jit::Request& changed) const {
    return jit::Inspection(lab.run(Setting::Tested, changed, settings_));
}

jit::Inspection Subject::inspectCompiling(std::span<const std::uint8_t> image,
                                          jit::MethodRows rows) {
    if (!lab.invocation.reusesWorkers && !compiler_) {
        Invocation fromMemory = lab.invocation;
        fromMemory.reusesWorkers = true;
        compiler_.emplace(lab.target, fromMemory);
    }
    jit::Request compiling = request;
    compiling.image = image;
    compiling.compileOnly = rows;
    return jit::Inspection(
        (compiler_ ? *compiler_ : lab).run(Setting::Tested, compiling, settings_));
}

ProgramIndex& Subject::program() { return program_ ? *program_ : program_.emplace(request.image); }

} // namespace jitquake::harness
