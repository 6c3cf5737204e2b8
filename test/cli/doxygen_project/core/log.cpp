#include <cstdio>
#include "core/log.h"
