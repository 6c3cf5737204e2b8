#pragma once
#include "net/stream.h"
#include "net/util.h"
