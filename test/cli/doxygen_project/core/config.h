#pragma once
inline int default_level() { return 0; }
