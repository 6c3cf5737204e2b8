#include <vector>
#include "app/MainWindow.hpp"
#include "net/socket.h"
#include "core/log.h"
#if 0
#include "core/unused.h"
#endif
int main() { return log_level(); }
