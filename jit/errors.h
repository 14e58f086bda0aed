// The errors that a user can put right.
#pragma once

#include <stdexcept>

namespace jitquake::jit {

/// Bad usage, bad input or a missing runtime. The message is one line that says what to do.
class UserError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

/// A worker did not start. That may be the runtime's fault, its settings', or a passing shortage's.
class StartError : public UserError {
  public:
    using UserError::UserError;
};

} // namespace jitquake::jit
