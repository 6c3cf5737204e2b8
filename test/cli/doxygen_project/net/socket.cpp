#include "net/socket.h"
#include <cstdio>
#include "core/util.h"
