#include "QuartzCore/private.h"
#include "core/app/application.h"
#include "core/decoding.h"
#include "core/event/touch.h"
#include "core/messages.h"
#include "core/view/view.h"
#include <UIKit/UIScreen.h>

const UIWindowLevel UIWindowLevelNormal = 0, UIWindowLevelStatusBar = 1000, UIWindowLevelAlert = 2000;

UI_DEFINE_NAME(UIWindowDidBecomeVisibleNotification);
UI_DEFINE_NAME(UIWindowDidBecomeHiddenNotification);
UI_DEFINE_NAME(UIWindowDidBecomeKeyNotification);
UI_DEFINE_NAME(UIWindowDidResignKeyNotification);

// As on iOS, the app must keep its windows itself. Within a level, the one that was shown last is in front.
static NSHashTable<UIWindow *> *windows;
static NSUInteger last_order;
static __weak UIWindow *key_window;

UIWindow *ui_key_window(void) { return key_window; }

@implementation UIWindow {
    NSUInteger _order;
    NSUndoManager *_undoManager;
}

NSArray<UIWindow *> *ui_windows(void) {
    return [windows.allObjects sortedArrayUsingComparator:^NSComparisonResult(UIWindow *a, UIWindow *b) {
        return [@(a.windowLevel) compare:@(b.windowLevel)] ?: [@(a->_order) compare:@(b->_order)];
    }] ?: @[];
}

static void initialize(UIWindow *self) {
    self->_window = self;
    self->_screen = UIScreen.mainScreen;
    self->_order = ++last_order;
    self.layer.hidden = YES;
    if (!windows) windows = [NSHashTable weakObjectsHashTable];
    [windows addObject:self];
}

- (instancetype)init {
    return [self initWithFrame:UIScreen.mainScreen.bounds];
}

- (instancetype)initWithFrame:(CGRect)frame {
    if ((self = [super initWithFrame:frame])) initialize(self);
    return self;
}

UI_CODER_INITIALIZER(initialize)

- (instancetype)initWithWindowScene:(UIWindowScene *)scene {
    if ((self = [self initWithFrame:UIScreen.mainScreen.bounds])) _windowScene = scene;
    return self;
}

- (NSUndoManager *)undoManager {
    return _undoManager ?: (_undoManager = [NSUndoManager new]);
}

- (UIResponder *)nextResponder {
    return (UIResponder *)self.windowScene ?: UIApplication.sharedApplication;
}

static void add_root_view(UIWindow *self) {
    UIView *view = self.rootViewController.view;
    if (view.window == self || self.rootViewController.presentedViewController) return;
    view.frame = self.bounds;
    view.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
    [self insertSubview:view atIndex:0];
}

- (void)setRootViewController:(UIViewController *)controller {
    if (controller == _rootViewController) return;
    NS_VALID_UNTIL_END_OF_SCOPE UIViewController *old = _rootViewController;
    _rootViewController = controller;
    if (!self.hidden) add_root_view(self);
    if (old.presentedViewController) [old dismissViewControllerAnimated:NO completion:nil];
    if (old.viewIfLoaded.superview == self) [old.view removeFromSuperview];
}

- (void)setHidden:(BOOL)hidden {
    if (hidden == self.hidden) return;
    super.hidden = hidden;
    self.layer._onScreen = !hidden;
    if (!hidden) {
        _order = ++last_order;
        add_root_view(self);
    }
    ui_post(hidden ? UIWindowDidBecomeHiddenNotification : UIWindowDidBecomeVisibleNotification, self);
    if (!hidden || key_window != self) return;
    for (UIWindow *window in ui_windows().reverseObjectEnumerator)
        if (!window.hidden) return [window makeKeyWindow];
}

- (BOOL)isKeyWindow {
    return key_window == self;
}

- (void)makeKeyWindow {
    UIWindow *old = key_window;
    if (old == self) return;
    key_window = self;
    [old resignKeyWindow];
    [self becomeKeyWindow];
}

- (void)makeKeyAndVisible {
    _order = ++last_order;
    self.hidden = NO;
    [self makeKeyWindow];
}

- (void)becomeKeyWindow {
    ui_post(UIWindowDidBecomeKeyNotification, self);
}

- (void)resignKeyWindow {
    ui_post(UIWindowDidResignKeyNotification, self);
}

- (void)sendEvent:(UIEvent *)event {
    if (event.type == UIEventTypeTouches) return ui_deliver_touches(event);
    CGPoint middle = {CGRectGetMidX(self.bounds), CGRectGetMidY(self.bounds)};
    UIResponder *responder = UIResponder._firstResponder ?: [self hitTest:middle withEvent:event] ?: self;
    if (event._endsMotion)
        [responder motionEnded:event.subtype withEvent:event];
    else
        [responder motionBegan:event.subtype withEvent:event];
}

- (CGPoint)convertPoint:(CGPoint)point toWindow:(UIWindow *)window {
    return [self.layer convertPoint:point toLayer:window.layer];
}

- (CGPoint)convertPoint:(CGPoint)point fromWindow:(UIWindow *)window {
    return [self.layer convertPoint:point fromLayer:window.layer];
}

- (CGRect)convertRect:(CGRect)rect toWindow:(UIWindow *)window {
    return [self.layer convertRect:rect toLayer:window.layer];
}

- (CGRect)convertRect:(CGRect)rect fromWindow:(UIWindow *)window {
    return [self.layer convertRect:rect fromLayer:window.layer];
}

@end
