#pragma once
#include <sys/types.h>
#include "core/log.h"
