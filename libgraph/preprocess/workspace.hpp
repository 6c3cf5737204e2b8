// All that the threads of one scan share: each file is read, outlined and looked up once.
#pragma once

#include <forward_list>
#include <mutex>

#include "libgraph/preprocess/outline.hpp"
#include "libgraph/preprocess/search_path.hpp"
#include "libgraph/preprocess/visit.hpp"

namespace incgraph::preprocess {

// A file's content under one dialect.
struct Source {
  Dialect dialect;
  Outline outline;
  // The guard's #define gets a text of its own. While the guard has that value, the unit has read this very
  // file, and not merely another that uses the same name.
  std::uint32_t own_guard = 0;
  // GCC takes copies with the same time stamp for one file, and Clang goes by the inode.
  Slot once_by_content = Slot::None;
  Slot once_by_inode = Slot::None;
  Slot opened = Slot::None;
  std::string text;  // Only kept for the few files whose code has to be expanded.
};

enum class HeaderId : std::uint32_t {};

// A file together with the way in which it was found, since that decides where its own includes lead.
struct Header {
  struct Key {
    Found found;
    Origin origin;
    Dialect dialect;
  };

  Key key;
  bool is_special;                              // A device or a pipe.
  bool is_link;                                 // From another folder.
  std::atomic<const Source*> source = nullptr;  // Set last, once `lookups` is.
  std::vector<Slot> lookups;                    // For each include; None where it is computed.
};

class Workspace {
 public:
  Names names;
  FileTree tree;
  Visits visits;

  HeaderId header(const Header::Key& key);
  Header& operator[](HeaderId id) const { return headers_[id]; }

  // Reads the file if no one has. One that cannot be read has a fault as its only directive.
  const Source& source_of(Header& header) {
    const Source* source = header.source.load(std::memory_order_acquire);
    return source != nullptr ? *source : prepare(header);
  }

  // The normalized text, which the outline's offsets refer to.
  std::string_view text_of(Header& header);

  // The slot that tells where an include leads. `name` has its quotes or brackets.
  Slot lookup(const Header::Key& includer, TextId name, bool next);
  SearchPath::Request request_of(const Meaning& lookup) const;

  // For one thread's use; it lasts as long as the workspace.
  Arena& new_arena();

 private:
  struct File {
    std::mutex mutex;
    std::forward_list<Source> sources;
  };
  enum class FileIndex : std::uint32_t {};

  File& file_of(const Header& header) { return files_[files_.intern(bytes_of(header.key.found.node))]; }
  const Source& prepare(Header& header);
  Source& find_or_read(File& file, const Header::Key& key);
  Source read(NodeId file, Dialect dialect);
  void mark_guard(NodeId file, Source& source);

  Interner<HeaderId, Header> headers_;
  Interner<FileIndex, File> files_;
  std::mutex arenas_mutex_;
  std::forward_list<Arena> arenas_;
};

}  // namespace incgraph::preprocess
