#include <expat.h>
#include <json-c/json.h>
