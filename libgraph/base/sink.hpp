// A buffered stream of bytes, so that a result of any size is written in little memory.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace incgraph {

class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  void write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() >= kBufferBytes) flush();
  }

  Sink& operator<<(std::string_view bytes) {
    write(bytes);
    return *this;
  }

 protected:
  void flush() {
    drain(buffer_);
    buffer_.clear();
  }

 private:
  static constexpr std::size_t kBufferBytes = 1 << 16;

  virtual void drain(std::string_view bytes) = 0;

  std::string buffer_;
};

class StringSink final : public Sink {
 public:
  std::string take() {
    flush();
    return std::exchange(text_, {});
  }

 private:
  void drain(std::string_view bytes) override { text_ += bytes; }

  std::string text_;
};

}  // namespace incgraph
