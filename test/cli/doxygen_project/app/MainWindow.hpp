#pragma once
#include <string>
#include "core/widget_base.h"
#include "core/log.h"
class MainWindow : public Widget {};
