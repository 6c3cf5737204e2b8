#pragma once
#include <set>
