import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Problem } from '../parts/answered.js';
import { Form } from '../parts/form.js';
import { Page } from '../parts/page.js';
import { signIn, signInWithToken } from '../server/session.js';
import { addressIn } from './address.js';

export function SignIn(): ReactElement {
  const [hasToken, setHasToken] = useState(false);
  const attempt = useMutation({
    mutationFn: ({ name = '', password = '', token = '' }: Record<string, string>) =>
      hasToken ? signInWithToken(token) : signIn(name, password),
    onSuccess: () => {
      if (addressIn(location.hash).path === '/sign-in') location.replace('#/track');
    },
  });
  return (
    <div className="narrow">
      <Page title="Sign in" lead="Whoever runs this server can give you a name and password, or a token.">
        <Form className="card stack" onSubmit={attempt.mutate}>
          {hasToken ? (
            <TextInput key="token" name="token" label="Token" type="password" autoComplete="off" required />
          ) : (
            <>
              <TextInput name="name" label="Name" autoComplete="username" autoCapitalize="none" required />
              <TextInput
                name="password"
                label="Password"
                type="password"
                autoComplete="current-password"
                required
              />
            </>
          )}
          {attempt.error && <Problem error={attempt.error} />}
          <div className="row">
            <Button type="submit">Sign in</Button>
            <Button variant="subtle" onClick={() => setHasToken(!hasToken)}>
              {hasToken ? 'Use a password' : 'Use a token'}
            </Button>
          </div>
        </Form>
      </Page>
    </div>
  );
}
