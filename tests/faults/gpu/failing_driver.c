/* A Vulkan driver that passes everything to Mesa's software one, until the file $MOCK_TRIGGER appears.
   It then deletes that file, and fails once in the way that $MOCK_MODE names:

     submit, acquire, present  The device is lost in that call, and stays lost.
     wait     The device is lost while the program waits for it.
     buffer   The loss is first reported by making a buffer, as Direct3D 12 reports it.
     oom      One buffer fails with VK_ERROR_OUT_OF_DEVICE_MEMORY.
     surface  One acquire gives VK_ERROR_SURFACE_LOST_KHR.
     reset    As submit, and no new device can be made for 1.5 s: a driver that is restarting.
     gone     As submit, and no new device can ever be made.

   $MOCK_SKIP, if set, is how many such calls succeed first. Each fault, device and swapchain is noted on
   standard error. tests/commands/device_faults.rs builds and loads it. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <vulkan/vulkan.h>

static int is_lost, skipped;
static double failed_at;
static VkDevice last_device;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static int is(const char *mode) { return strcmp(getenv("MOCK_MODE"), mode) == 0; }

static int fires(const char *mode) {
    const char *trigger = getenv("MOCK_TRIGGER"), *skip = getenv("MOCK_SKIP");
    if (!is(mode) || access(trigger, F_OK) != 0) return 0;
    if (skip && skipped++ < atoi(skip)) return 0;
    fprintf(stderr, "[mock] %s\n", mode);
    unlink(trigger);
    failed_at = now();
    return 1;
}

#define REAL(name) static PFN_##name real_##name;
REAL(vkAcquireNextImageKHR)
REAL(vkCreateBuffer)
REAL(vkCreateDevice)
REAL(vkCreateSwapchainKHR)
REAL(vkGetDeviceProcAddr)
REAL(vkGetSemaphoreCounterValue)
REAL(vkQueuePresentKHR)
REAL(vkQueueSubmit)

static VkResult mock_vkQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *work, VkFence fence) {
    is_lost |= fires("submit") | fires("reset") | fires("gone");
    VkResult result = real_vkQueueSubmit(queue, count, work, fence);
    if (!is_lost) return result;
    /* The caller may now free the work, so Mesa's own thread must be done with it. */
    ((PFN_vkQueueWaitIdle)real_vkGetDeviceProcAddr(last_device, "vkQueueWaitIdle"))(queue);
    return VK_ERROR_DEVICE_LOST;
}

static VkResult mock_vkGetSemaphoreCounterValue(VkDevice device, VkSemaphore semaphore, uint64_t *value) {
    is_lost |= fires("wait");
    return is_lost && is("wait") ? VK_ERROR_DEVICE_LOST : real_vkGetSemaphoreCounterValue(device, semaphore, value);
}

static VkResult mock_vkAcquireNextImageKHR(VkDevice device, VkSwapchainKHR swapchain, uint64_t timeout,
                                           VkSemaphore semaphore, VkFence fence, uint32_t *index) {
    is_lost |= fires("acquire");
    if (fires("surface")) return VK_ERROR_SURFACE_LOST_KHR;
    return is_lost ? VK_ERROR_DEVICE_LOST : real_vkAcquireNextImageKHR(device, swapchain, timeout, semaphore, fence, index);
}

static VkResult mock_vkQueuePresentKHR(VkQueue queue, const VkPresentInfoKHR *info) {
    is_lost |= fires("present");
    return is_lost ? VK_ERROR_DEVICE_LOST : real_vkQueuePresentKHR(queue, info);
}

static VkResult mock_vkCreateBuffer(VkDevice device, const VkBufferCreateInfo *info,
                                    const VkAllocationCallbacks *allocator, VkBuffer *buffer) {
    is_lost |= fires("buffer");
    if (fires("oom")) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    return is_lost && is("buffer") ? VK_ERROR_DEVICE_LOST : real_vkCreateBuffer(device, info, allocator, buffer);
}

static VkResult mock_vkCreateSwapchainKHR(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                          const VkAllocationCallbacks *allocator, VkSwapchainKHR *swapchain) {
    fprintf(stderr, "[mock] swapchain\n");
    return real_vkCreateSwapchainKHR(device, info, allocator, swapchain);
}

static VkResult mock_vkCreateDevice(VkPhysicalDevice adapter, const VkDeviceCreateInfo *info,
                                    const VkAllocationCallbacks *allocator, VkDevice *device) {
    if (failed_at && (is("gone") || (is("reset") && now() < failed_at + 1.5))) return VK_ERROR_INITIALIZATION_FAILED;
    is_lost = 0;
    fprintf(stderr, "[mock] device\n");
    VkResult result = real_vkCreateDevice(adapter, info, allocator, device);
    last_device = *device;
    return result;
}

/* If `name` is that of `function`, keeps what was `found` for it, and returns the mock instead. */
#define WRAP(function)                              \
    if (found && strcmp(name, #function) == 0) {    \
        real_##function = (PFN_##function)found;    \
        return (PFN_vkVoidFunction)mock_##function; \
    }

static PFN_vkVoidFunction mock_vkGetDeviceProcAddr(VkDevice device, const char *name) {
    PFN_vkVoidFunction found = real_vkGetDeviceProcAddr(device, name);
    WRAP(vkAcquireNextImageKHR)
    WRAP(vkCreateBuffer)
    WRAP(vkCreateSwapchainKHR)
    WRAP(vkGetDeviceProcAddr)
    WRAP(vkGetSemaphoreCounterValue)
    WRAP(vkQueuePresentKHR)
    WRAP(vkQueueSubmit)
    return found;
}

static void *in_mesa(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW | RTLD_NODELETE), name); }

PFN_vkVoidFunction vk_icdGetInstanceProcAddr(VkInstance instance, const char *name) {
    PFN_vkVoidFunction found = ((PFN_vkGetInstanceProcAddr)in_mesa("vk_icdGetInstanceProcAddr"))(instance, name);
    WRAP(vkCreateDevice)
    WRAP(vkGetDeviceProcAddr)
    return found;
}

PFN_vkVoidFunction vk_icdGetPhysicalDeviceProcAddr(VkInstance instance, const char *name) {
    return ((PFN_vkGetInstanceProcAddr)in_mesa("vk_icdGetPhysicalDeviceProcAddr"))(instance, name);
}

VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((VkResult(*)(uint32_t *))in_mesa("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}
