#include "libgraph/os/scratch.hpp"

#include <cstdlib>
#include <filesystem>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/os/descriptor.hpp"
#include "libgraph/os/files.hpp"
#include "libgraph/os/machine.hpp"

namespace incgraph::os {

ScratchFolder::ScratchFolder() : cleanup_([this] { create(); }, [this] { remove(); }) {}

void ScratchFolder::create() {
  const std::string chosen = environment_variable("TMPDIR").value_or("");
  const std::string parent = real_path(chosen.empty() ? "/tmp" : chosen);
  path_ = parent + "/incgraph-XXXXXX";
  if (::mkdtemp(path_.data()) != nullptr) return;
  throw Error({.file = parent,
               .cause = "cannot hold a scratch folder: " + last_error(),
               .remedy = "set TMPDIR to a writable folder"});
}

void ScratchFolder::remove() const {
  // On an interrupt, another thread may still add a file while we remove the rest.
  for (int attempt = 0; attempt < 10 && kind_of(path_) != PathKind::Missing; ++attempt) {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
}

}  // namespace incgraph::os
