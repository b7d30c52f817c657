#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <glib-unix.h>
#include <libdeflate.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
