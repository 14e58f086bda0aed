#include "jit/probe/journal_writer.h"

#include "jit/probe/probe.h"

namespace jitquake::jit::probe {

void JournalWriter::write(const journal::Entry& entry) {
    std::string bytes;
    journal::encode(bytes, entry);
    InspectionChannel& channel = sharedRecord()->inspection;
    const std::scoped_lock lock(mutex_);
    const std::size_t used = channel.journalBytes;
    channel.isJournalFull |= used + bytes.size() > channel.journal.size();
    if (!channel.isJournalFull) {
        bytes.copy(&channel.journal[used], bytes.size());
        channel.journalBytes += static_cast<std::uint32_t>(bytes.size());
    }
}

MethodInfo JournalWriter::describe(FunctionId function) {
    {
        const std::scoped_lock lock(mutex_);
        if (sharedRecord()->inspection.journalBytes == 0) { // A new run has begun.
            described_.clear();
        } else if (const auto known = described_.find(function); known != described_.end()) {
            return known->second;
        }
    }
    const FunctionInfo info = clr_.function(function);
    const std::string file = clr_.fileName(info.module);
    const bool inProgram = info.module != 0 && file == sharedRecord()->programFile.view();
    MethodInfo method{.handle = function,
                      .definition = (inProgram ? 0 : std::hash<std::string>()(file)) + info.token,
                      .name = clr_.name(info),
                      .token = info.token,
                      .ilBytes = clr_.body(info).codeBytes,
                      .inProgram = inProgram,
                      .inFramework = !inProgram && (info.module == 0 || isFrameworkFile(file))};
    write({.fact = method});
    const std::scoped_lock lock(mutex_);
    described_.emplace(function, method);
    return method;
}

} // namespace jitquake::jit::probe
