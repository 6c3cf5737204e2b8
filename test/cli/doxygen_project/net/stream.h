#pragma once
#include <memory>
#include "net/socket.h"
