#include "harness/judge/user_file.h"

#include "harness/judge/outcome.h"
#include "harness/judge/warm_up.h"
#include "jit/errors.h"

#include <fmt/format.h>

namespace jitquake::harness {

Invocation invocationOf(const ProgramFile& file, std::vector<std::string> arguments) {
    return {.arguments = std::move(arguments),
            .folder = absolute(file.path).parent_path(),
            .file = file.isText ? "" : absolute(file.path),
            .hasWarmUp = warmUpMethod(file.module).has_value()};
}

void requireAccepted(const ProgramFile& file, const Judgement& judgement) {
    if (judgement.tested.ending == jit::Ending::Refused) {
        throw jit::UserError(
            fmt::format("{} {}", file.path.string(), describeEnding(judgement.tested)));
    }
}

} // namespace jitquake::harness
