#include "core/UIView+Private.h"
#include "core/event/responder.h"

static __weak UIResponder *first_responder;

// Only a view that is in a window, or a responder above one, can be the first responder.
static bool is_on_screen(UIResponder *responder) {
    bool has_view = false;
    for (; responder; responder = responder.nextResponder) {
        if ([responder isKindOfClass:[UIWindow class]]) return true;
        has_view |= [responder isKindOfClass:[UIView class]];
    }
    return !has_view;
}

void ui_forget_first_responder(void) { first_responder = nil; }

@implementation UIResponder

- (UIResponder *)nextResponder {
    return nil;
}

- (NSUndoManager *)undoManager {
    return self.nextResponder.undoManager;
}

- (BOOL)canBecomeFirstResponder {
    return NO;
}

- (BOOL)canResignFirstResponder {
    return YES;
}

- (BOOL)isFirstResponder {
    return first_responder == self;
}

- (BOOL)becomeFirstResponder {
    UIResponder *current = first_responder;
    if (current == self) return YES;
    if (!is_on_screen(self) || !self.canBecomeFirstResponder) return NO;
    if (current && !(current.canResignFirstResponder && [current resignFirstResponder])) return NO;
    first_responder = self;
    return YES;
}

- (BOOL)resignFirstResponder {
    if (first_responder == self) first_responder = nil;
    return YES;
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self.nextResponder touchesBegan:touches withEvent:event];
}

- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self.nextResponder touchesMoved:touches withEvent:event];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self.nextResponder touchesEnded:touches withEvent:event];
}

- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self.nextResponder touchesCancelled:touches withEvent:event];
}

- (void)motionBegan:(UIEventSubtype)motion withEvent:(UIEvent *)event {
    [self.nextResponder motionBegan:motion withEvent:event];
}

- (void)motionEnded:(UIEventSubtype)motion withEvent:(UIEvent *)event {
    [self.nextResponder motionEnded:motion withEvent:event];
}

- (void)motionCancelled:(UIEventSubtype)motion withEvent:(UIEvent *)event {
    [self.nextResponder motionCancelled:motion withEvent:event];
}

- (BOOL)canPerformAction:(SEL)action withSender:(id)sender {
    return [self respondsToSelector:action];
}

- (id)targetForAction:(SEL)action withSender:(id)sender {
    if ([self canPerformAction:action withSender:sender]) return self;
    return [self.nextResponder targetForAction:action withSender:sender];
}

@end

@implementation UIResponder (FirstResponder)

+ (UIResponder *)_firstResponder {
    return first_responder;
}

@end
